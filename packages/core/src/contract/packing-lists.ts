import * as v from 'valibot';
import { MaterialWeightsSchema } from '../catalogue/material-weights.ts';
import {
  LineQuantitySchema,
  PackingFieldsSchema,
  UnitDecimalsSchema,
} from '../catalogue/packing/packing-fields.ts';
import { acknowledgeInput } from '../platform/api/acknowledge.ts';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { defineResource, resourceListInput, type RowOf, withoutMerge } from '../platform/api/resource.ts';
import { msg } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { AmountSchema, CurrencyCodeSchema } from '../platform/money/money.ts';
import { languageInput } from '../platform/papers/language.ts';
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
import { costField } from '../platform/validation/marks.ts';
import { LabelSheetSchema } from '../print/label-sheets.ts';
import { ShipmentPlanSchema } from '../trade/shipping/shipment-plan.ts';
import { PackingTermsSchema } from '../trade/shipping/terms.ts';
import { listOfLines } from './document-lines.ts';
import { nameLanguage } from '../trade/orders/line.ts';

const SnapshotSchema = v.object({
  variationId: v.nullable(textUpTo()),
  sku: NameSchema,
  name: v.pipe(v.string(), v.maxLength(limits.descriptionLength)),
  language: nameLanguage,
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
  /** Where a line has none, it gets its variation's. */
  materialWeights: v.optional(MaterialWeightsSchema),
  tareMaterials: v.optional(MaterialWeightsSchema),
  /** For the packing cost on screen. No file shows it. */
  cost: costField(v.nullable(AmountSchema), null),
  costCurrency: ShortTextSchema,
});
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;

const PackingLineSchema = v.object({
  ...SnapshotSchema.entries,
  key: NameSchema,
  buyerOrder: ShortTextSchema,
  buyerItem: ShortTextSchema,
  containerKey: v.nullable(NameSchema),
  orderLineId: v.optional(
    v.pipe(
      v.nullable(IdSchema),
      v.description(
        'The order line that it ships, or null for none. Left out, it is the one line of the list’s orders that has these goods.',
      ),
    ),
  ),
  alsoFor: v.optional(
    v.pipe(
      v.array(v.object({ orderLineId: IdSchema, quantity: LineQuantitySchema })),
      v.maxLength(limits.partsPerBundle),
      v.description('The shares of its quantity that ship other lines, in the same cartons'),
    ),
  ),
});

const ContainerSchema = v.object({
  key: NameSchema,
  type: NameSchema,
  number: ShortTextSchema,
  seal: ShortTextSchema,
  tareKg: v.optional(v.pipe(orNone(KilogramsSchema), v.description('As its door says'))),
  dunnageKg: v.optional(
    v.pipe(orNone(KilogramsSchema), v.description('Pallets and whatever secures the cargo')),
  ),
});

const ShippedMaterialSchema = v.object({
  id: IdSchema,
  name: v.optional(ShortTextSchema, ''),
  scientificName: v.optional(ShortTextSchema, ''),
  countryOfHarvest: v.optional(ShortTextSchema, ''),
});

const packingListResource = withoutMerge(
  defineResource({
    path: '/packing-lists',
    needs: [],
    noun: 'packing list',
    entries: {
      date: DateSchema,
      invoiceNumber: v.pipe(
        ShortTextSchema,
        v.description('The number for its invoice, if it is not to be the next of the series'),
      ),
      shipper: LongTextSchema,
      consignee: LongTextSchema,
      notifyParty: LongTextSchema,
      portOfLoading: ShortTextSchema,
      portOfDischarge: ShortTextSchema,
      shippingMarks: LongTextSchema,
      vessel: ShortTextSchema,
      bookingNumber: ShortTextSchema,
      billOfLading: ShortTextSchema,
      etd: orNone(DateSchema),
      eta: orNone(DateSchema),
      shippedOn: orNone(DateSchema),
      isCancelled: v.pipe(v.boolean(), v.description('It will not ship, so its goods remain to be packed')),
      loadPlan: v.pipe(v.nullable(ShipmentPlanSchema), v.description('Null in a list of packing lists')),
      orderId: v.pipe(v.nullable(IdSchema), v.description('The first of the orders that it ships')),
      containers: v.pipe(
        v.array(ContainerSchema),
        v.maxLength(limits.containersPerPackingList),
        distinct<v.InferOutput<typeof ContainerSchema>>(
          'key',
          ({ key }) => key,
          msg('Another container has this key'),
        ),
      ),
      materials: v.pipe(
        v.array(ShippedMaterialSchema),
        v.maxLength(limits.documentLines),
        v.description('Those that its lines weigh. What is empty or left out is taken from the material.'),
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
      bookingNumber: '',
      billOfLading: '',
      etd: null,
      eta: null,
      shippedOn: null,
      isCancelled: false,
      loadPlan: null,
      orderId: null,
      containers: [],
      materials: [],
      lines: [],
    },
    derived: {
      lines: v.array(PackingLineSchema),
      terms: PackingTermsSchema,
      customer: v.nullable(v.object({ id: v.number(), name: v.string() })),
      orders: v.array(v.object({ id: v.number(), name: v.string(), reference: v.string() })),
      invoices: v.pipe(
        v.array(v.object({ id: v.number(), number: v.string() })),
        v.description('The valid ones'),
      ),
      labelsPrintedOn: v.pipe(
        v.nullable(v.string()),
        v.description(
          'When its cartons’ labels were last downloaded, unless they have been renumbered since',
        ),
      ),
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
  remove: {
    ...packingListResource.remove,
    input: v.object({ ...packingListResource.remove.input.entries, ...acknowledgeInput }),
  },
  create: {
    ...packingListResource.create,
    input: v.object({ ...packingListResource.create.input.entries, ...acknowledgeInput }),
  },
  update: {
    ...packingListResource.update,
    input: v.object({ ...packingListResource.update.input.entries, ...acknowledgeInput }),
  },
};
export type PackingList = RowOf<typeof packingLists>;

export const takeSnapshots = {
  method: 'POST',
  path: '/packing/lines',
  admits: ['staff', 'apiKey'],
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
  admits: ['staff', 'apiKey'],
  summary:
    'A packing list, which holds no prices, or another paper of its shipment. Labels and the load plan are always a PDF, and all is a ZIP.',
  input: v.object({
    id: IdSchema,
    format: v.optional(v.picklist(['xlsx', 'pdf']), 'xlsx'),
    document: v.optional(
      v.picklist([
        'invoice',
        'labels',
        'product-labels',
        'load-plan',
        'shipping-instruction',
        'vgm',
        'materials',
        'all',
      ]),
    ),
    ...languageInput,
    sheet: v.optional(LabelSheetSchema),
    first: v.optional(v.pipe(IdSchema, v.description('The first label to print, counted from 1')), 1),
    last: v.optional(IdSchema),
  }),
  output: v.file(),
} satisfies Endpoint;
