import * as v from 'valibot';
import { LinkedOptionSchema } from '../../catalogue/variation-list.ts';
import { formatNumber } from '../../formats/numbers.ts';
import { limits } from '../../limits.ts';
import { AmountSchema, CurrencyCodeSchema } from '../../pricing/money.ts';
import { OrderLineSchema } from '../../trade/order-line.ts';
import { LineQuantitySchema, PackingFieldsSchema, UnitDecimalsSchema } from '../../trade/packing-fields.ts';
import { PackingTermsSchema } from '../../trade/terms.ts';
import {
  DateSchema,
  distinct,
  IdSchema,
  KilogramsSchema,
  ShortTextSchema,
  LongTextSchema,
  NameSchema,
  orNone,
  SoughtSchema,
  textUpTo,
} from '../../validation/fields.ts';
import { REQUIRED_MESSAGE } from '../../validation/rules.ts';
import type { Endpoint } from '../endpoint.ts';
import { defineResource, withoutMerge } from '../resource.ts';

/* Numbered documents. Their lines are a snapshot. In a list of them `lines` is empty, and `summary` stands for it. */

const listOfLines = <Line extends v.GenericSchema>(line: Line) =>
  v.pipe(
    v.array(line),
    v.minLength(1, REQUIRED_MESSAGE),
    v.maxLength(limits.documentLines, `A document can have ${formatNumber(limits.documentLines)} lines`),
  );

const SnapshotSchema = v.object({
  variationId: v.nullable(textUpTo()),
  sku: NameSchema,
  name: v.pipe(v.string(), v.maxLength(limits.descriptionLength)),
  hsCode: ShortTextSchema,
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

export const packingLists = withoutMerge(
  defineResource({
    path: '/packing-lists',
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
      containers: v.pipe(
        v.array(ContainerSchema),
        v.maxLength(limits.containersPerPackingList),
        distinct<v.InferOutput<typeof ContainerSchema>>(
          'key',
          ({ key }) => key,
          'Another container has this key',
        ),
      ),
      lines: listOfLines(
        v.pipe(
          PackingLineSchema,
          v.forward(
            v.check(
              ({ cost, costCurrency }) => cost === null || v.is(CurrencyCodeSchema, costCurrency),
              'A cost needs its currency, such as EUR',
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

export const takeSnapshots = {
  method: 'POST',
  path: '/packing/lines',
  access: 'user',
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

export const orders = withoutMerge(
  defineResource({
    path: '/orders',
    noun: 'order',
    entries: {
      customerId: IdSchema,
      date: DateSchema,
      reference: ShortTextSchema,
      notes: LongTextSchema,
      lines: listOfLines(OrderLineSchema),
    },
    blank: { customerId: 0, date: '', reference: '', notes: '', lines: [] },
    derived: {
      lines: v.array(v.object({ ...LinkedOptionSchema.entries, quantity: v.number() })),
      name: v.string(),
      /** The customer and the exchange rates as they were when it was first saved. */
      terms: v.object({
        customer: v.string(),
        address: v.string(),
        baseCurrency: v.string(),
        rates: v.record(v.string(), v.string()),
      }),
      summary: v.object({
        lines: v.number(),
        amounts: v.array(v.object({ currency: v.string(), amount: v.string() })),
        unpriced: v.number(),
      }),
    },
  }),
);

const fileOf = <Format extends string>(
  path: Endpoint['path'],
  summary: string,
  formats: [Format, ...Format[]],
) =>
  ({
    method: 'GET',
    path,
    access: 'user',
    summary,
    input: v.object({ id: IdSchema, format: v.optional(v.picklist(formats), formats[0]) }),
    output: v.file(),
  }) satisfies Endpoint;

export const downloadPackingList = fileOf(
  '/packing-lists/:id/file',
  'A packing list as a workbook or a PDF. It holds no prices.',
  ['xlsx', 'pdf'],
);
export const downloadOrder = fileOf('/orders/:id/file', 'An order as a workbook or a CSV file.', [
  'xlsx',
  'csv',
]);
