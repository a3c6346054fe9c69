import * as v from 'valibot';
import { LinkedOptionSchema } from '../../catalogue/variation-list.ts';
import { formatNumber } from '../../formats/numbers.ts';
import { t } from '../../i18n/translate.ts';
import { limits } from '../../limits.ts';
import { GivenLineSchema, OrderLineSchema } from '../../orders/line.ts';
import { blankTerms, termsEntries } from '../../orders/terms.ts';
import { AmountSchema, CurrencyCodeSchema } from '../../pricing/money.ts';
import { LabelSheetSchema } from '../../print/label-sheets.ts';
import { LineQuantitySchema, PackingFieldsSchema, UnitDecimalsSchema } from '../../trade/packing-fields.ts';
import { ShipmentPlanSchema } from '../../trade/shipment-plan.ts';
import { PackingTermsSchema } from '../../trade/terms.ts';
import {
  DateSchema,
  distinct,
  IdSchema,
  KilogramsSchema,
  LongTextSchema,
  NameSchema,
  orNone,
  PriceSchema,
  ShortTextSchema,
  SoughtSchema,
  textUpTo,
  TypedCurrencySchema,
} from '../../validation/fields.ts';
import { REQUIRED_MESSAGE } from '../../validation/rules.ts';
import type { Endpoint } from '../endpoint.ts';
import { defineResource, resourceListInput, type RowOf, withoutMerge } from '../resource.ts';

/* Numbered documents. Their lines are a snapshot. In a list of them `lines` is empty, and `summary` stands for it. */

const listOfLines = <Line extends v.GenericSchema>(line: Line) =>
  v.pipe(
    v.array(line),
    v.minLength(1, REQUIRED_MESSAGE),
    v.maxLength(limits.documentLines, () =>
      t('A document can have {documentLines} lines', { documentLines: formatNumber(limits.documentLines) }),
    ),
  );

const SnapshotSchema = v.object({
  variationId: v.nullable(textUpTo()),
  sku: NameSchema,
  name: v.pipe(v.string(), v.maxLength(limits.descriptionLength)),
  hsCode: ShortTextSchema,
  origin: v.optional(ShortTextSchema),
  /** The code of the bundle that it came from. */
  bundle: ShortTextSchema,
  quantity: LineQuantitySchema,
  /** The catalogue's is taken if it is left out. */
  unit: v.optional(ShortTextSchema),
  unitDecimals: v.optional(UnitDecimalsSchema),
  netWeightKg: orNone(KilogramsSchema),
  packing: v.nullable(PackingFieldsSchema),
  /** For the packing cost on screen. No file shows it. */
  cost: v.nullable(AmountSchema),
  costCurrency: ShortTextSchema,
});
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;

const PackingLineSchema = v.object({
  ...SnapshotSchema.entries,
  key: NameSchema,
  buyerOrder: ShortTextSchema,
  buyerItem: ShortTextSchema,
  containerKey: v.nullable(NameSchema),
});

const ContainerSchema = v.object({
  key: NameSchema,
  type: NameSchema,
  number: ShortTextSchema,
  seal: ShortTextSchema,
});

const packingListResource = withoutMerge(
  defineResource({
    path: '/packing-lists',
    needs: [],
    noun: 'packing list',
    entries: {
      date: DateSchema,
      invoiceNumber: ShortTextSchema,
      shipper: LongTextSchema,
      consignee: LongTextSchema,
      notifyParty: LongTextSchema,
      portOfLoading: ShortTextSchema,
      portOfDischarge: ShortTextSchema,
      shippingMarks: LongTextSchema,
      vessel: ShortTextSchema,
      loadPlan: v.pipe(v.nullable(ShipmentPlanSchema), v.description('Null in a list of packing lists')),
      orderId: v.pipe(v.nullable(IdSchema), v.description('The order that it ships')),
      containers: v.pipe(
        v.array(ContainerSchema),
        v.maxLength(limits.containersPerPackingList),
        distinct<v.InferOutput<typeof ContainerSchema>>(
          'key',
          ({ key }) => key,
          t('Another container has this key'),
        ),
      ),
      lines: listOfLines(
        v.pipe(
          PackingLineSchema,
          v.forward(
            v.check(
              ({ cost, costCurrency }) => cost === null || v.is(CurrencyCodeSchema, costCurrency),
              t('A cost needs its currency, such as EUR'),
            ),
            ['costCurrency'],
          ),
        ),
      ),
    },
    blank: {
      date: '',
      invoiceNumber: '',
      shipper: '',
      consignee: '',
      notifyParty: '',
      portOfLoading: '',
      portOfDischarge: '',
      shippingMarks: '',
      vessel: '',
      loadPlan: null,
      orderId: null,
      containers: [],
      lines: [],
    },
    derived: {
      lines: v.array(PackingLineSchema),
      terms: PackingTermsSchema,
      /** Its number. */
      name: v.string(),
      summary: v.object({
        lines: v.number(),
        cartons: v.number(),
        grossWeightKg: v.number(),
        cbm: v.number(),
        isComplete: v.boolean(),
      }),
    },
  }),
);

export const packingLists = {
  ...packingListResource,
  list: {
    ...packingListResource.list,
    input: v.object({ ...resourceListInput.entries, orderId: v.optional(IdSchema) }),
  },
};
export type PackingList = RowOf<typeof packingLists>;

export const takeSnapshots = {
  method: 'POST',
  path: '/packing/lines',
  access: 'user',
  savesNothing: true,
  summary:
    'Today’s data of these variations, as lines for a packing list. A bundle is expanded into its parts.',
  input: v.object({
    lines: v.pipe(
      v.array(
        v.object({
          id: v.optional(SoughtSchema),
          sku: SoughtSchema,
          quantity: LineQuantitySchema,
          bundle: v.optional(ShortTextSchema),
        }),
      ),
      v.maxLength(limits.documentLines),
    ),
  }),
  output: v.object({ lines: v.array(SnapshotSchema), unknown: v.array(v.string()) }),
} satisfies Endpoint;

export const StageSchema = v.picklist(['quote', 'confirmed', 'cancelled']);

/** The lines that version 1 stored were not held to any bounds. */
const StoredLineSchema = v.object({
  ...OrderLineSchema.entries,
  ...v.omit(LinkedOptionSchema, ['parts', 'breaks']).entries,
  parts: v.optional(
    v.array(
      v.object({ ...LinkedOptionSchema.entries.parts.wrapped.item.entries, worth: v.optional(v.number()) }),
    ),
  ),
  quantity: v.number(),
});

const orderResource = withoutMerge(
  defineResource({
    path: '/orders',
    needs: [],
    noun: 'order',
    entries: {
      customerId: IdSchema,
      stage: StageSchema,
      date: DateSchema,
      validUntil: orNone(DateSchema),
      reference: ShortTextSchema,
      notes: LongTextSchema,
      currency: v.pipe(
        orNone(TypedCurrencySchema),
        v.description('With one, a line in any other is refused'),
      ),
      ...termsEntries,
      bankDetails: LongTextSchema,
      discount: orNone(PriceSchema),
      discountKind: v.picklist(['percent', 'amount']),
      charges: v.pipe(
        v.array(v.object({ name: NameSchema, amount: PriceSchema })),
        v.maxLength(limits.chargesPerOrder, () =>
          t('An order can have {chargesPerOrder} charges', { chargesPerOrder: limits.chargesPerOrder }),
        ),
      ),
      lines: listOfLines(OrderLineSchema),
    },
    blank: {
      customerId: 0,
      stage: 'confirmed',
      date: '',
      validUntil: null,
      reference: '',
      notes: '',
      currency: null,
      ...blankTerms,
      bankDetails: '',
      discount: null,
      discountKind: 'percent',
      charges: [],
      lines: [],
    },
    derived: {
      lines: v.array(StoredLineSchema),
      name: v.string(),
      revision: v.pipe(v.number(), v.description('The number of the last revision that was issued, or 0')),
      /** The customer and the exchange rates as they were when it was first saved. */
      terms: v.object({
        customer: v.string(),
        address: v.string(),
        baseCurrency: v.string(),
        rates: v.record(v.string(), v.string()),
      }),
      summary: v.object({
        lines: v.number(),
        amounts: v.pipe(
          v.array(v.object({ currency: v.string(), amount: v.string() })),
          v.description('The total, with the discount and the charges'),
        ),
        unpriced: v.number(),
      }),
    },
  }),
);

export const OrderFilterSchema = v.object({
  stage: v.optional(StageSchema),
  customerId: v.optional(IdSchema),
  from: v.optional(v.pipe(DateSchema, v.description('The earliest date'))),
  to: v.optional(v.pipe(DateSchema, v.description('The latest date'))),
});

export const GivenLinesSchema = v.optional(listOfLines(GivenLineSchema));

export const orders = {
  ...orderResource,
  list: {
    ...orderResource.list,
    input: v.object({ ...resourceListInput.entries, ...OrderFilterSchema.entries }),
  },
  create: {
    ...orderResource.create,
    input: v.object({ ...orderResource.create.input.entries, lines: GivenLinesSchema }),
  },
  update: {
    ...orderResource.update,
    input: v.object({ ...orderResource.update.input.entries, lines: GivenLinesSchema }),
  },
};
export type Order = RowOf<typeof orders>;

export const downloadPackingList = {
  method: 'GET',
  path: '/packing-lists/:id/file',
  access: 'user',
  summary:
    'A packing list, which holds no prices, or its commercial invoice, labels or load plan. The last two are always a PDF.',
  input: v.object({
    id: IdSchema,
    format: v.optional(v.picklist(['xlsx', 'pdf']), 'xlsx'),
    document: v.optional(v.picklist(['invoice', 'labels', 'product-labels', 'load-plan'])),
    sheet: v.optional(LabelSheetSchema),
    first: v.optional(v.pipe(IdSchema, v.description('The first label to print, counted from 1')), 1),
    last: v.optional(IdSchema),
  }),
  output: v.file(),
} satisfies Endpoint;

export const downloadOrder = {
  method: 'GET',
  path: '/orders/:id/file',
  access: 'user',
  summary:
    'An order as a workbook or a CSV file, or as a PDF: a quotation, or once it is confirmed a proforma invoice.',
  input: v.object({
    id: IdSchema,
    format: v.optional(v.picklist(['xlsx', 'csv', 'pdf']), 'xlsx'),
    revision: v.optional(v.pipe(IdSchema, v.description('An issued revision, as it was'))),
    document: v.optional(
      v.pipe(v.literal('purchasing'), v.description('Its goods by supplier, with their costs')),
    ),
  }),
  output: v.file(),
} satisfies Endpoint;
