import * as v from 'valibot';
import {
  LineQuantitySchema,
  PackingFieldsSchema,
  UnitDecimalsSchema,
} from '../catalogue/packing/packing-fields.ts';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { defineResource, resourceListInput, type RowOf, withoutMerge } from '../platform/api/resource.ts';
import { msg } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { AmountSchema, CurrencyCodeSchema } from '../platform/money/money.ts';
import {
  DateSchema,
  distinct,
  IdSchema,
  KilogramsSchema,
  LongTextSchema,
  NameSchema,
  orNone,
  ShortTextSchema,
  SoughtSchema,
  textUpTo,
} from '../platform/validation/fields.ts';
import { LabelSheetSchema } from '../print/label-sheets.ts';
import { ShipmentPlanSchema } from '../trade/shipping/shipment-plan.ts';
import { PackingTermsSchema } from '../trade/shipping/terms.ts';
import { listOfLines } from './document-lines.ts';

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
          msg('Another container has this key'),
        ),
      ),
      lines: listOfLines(
        v.pipe(
          PackingLineSchema,
          v.forward(
            v.check(
              ({ cost, costCurrency }) => cost === null || v.is(CurrencyCodeSchema, costCurrency),
              msg('A cost needs its currency, such as EUR'),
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
