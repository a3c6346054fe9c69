import * as v from 'valibot';
import { ProductFieldsSchema, VariationFieldsSchema } from '../catalogue/product-fields.ts';
import type { Endpoint } from '../platform/api/endpoint.ts';
import { msg } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { IdSchema, NameSchema, textUpTo } from '../platform/validation/fields.ts';
import { ProductSchema, ProductSummarySchema, VariationSchema } from '../pricing/product-records.ts';
import { CountsSchema } from './imports.ts';
import { InvoiceSchema } from './invoices.ts';
import { customers } from './lookups.ts';
import { orders } from './saved-orders.ts';
import { RecordStatusSchema } from '../platform/api/resource.ts';

/* For an ERP that keeps in step with Varia. */

const FeedProductSchema = v.object({
  ...v.omit(ProductSummarySchema, ['costing']).entries,
  ...v.pick(ProductSchema, ['description', 'unit', 'hsCode', 'countryOfOrigin', 'minimumOrderQuantity'])
    .entries,
});

const FeedOrderSchema = v.object({
  ...orders.get.output.entries,
  createdAt: v.pipe(
    v.nullable(v.string()),
    v.description(
      'It tells an order from one that had its id before a restore. Null if an upgrade has split it off another.',
    ),
  ),
});

function eventOf<Kind extends string, Id extends v.GenericSchema, Data extends v.GenericSchema>(
  kind: Kind,
  id: Id,
  data: Data,
) {
  return v.object({
    kind: v.literal(kind),
    id,
    action: v.picklist(['upsert', 'delete']),
    data: v.pipe(v.nullable(data), v.description('The whole record as it is now, or null for a deletion')),
  });
}

const FeedEventSchema = v.variant('kind', [
  eventOf('product', v.number(), FeedProductSchema),
  eventOf('variation', v.string(), VariationSchema),
  eventOf('customer', v.number(), v.omit(customers.get.output, ['productCount'])),
  eventOf('order', v.number(), FeedOrderSchema),
  eventOf('invoice', v.number(), InvoiceSchema),
]);
export type FeedEvent = v.InferOutput<typeof FeedEventSchema>;

export const readFeed = {
  method: 'GET',
  path: '/feed',
  admits: ['staff', 'apiKey'],
  summary:
    'What has changed after a cursor, oldest first. Without one it starts with everything that exists.',
  input: v.object({
    after: v.optional(v.pipe(textUpTo(), v.description('An earlier answer’s next'))),
    limit: v.optional(
      v.pipe(
        IdSchema,
        v.description(`An answer has at most ${limits.feedEvents} events, and fewer where they are large`),
      ),
      500,
    ),
  }),
  output: v.object({ events: v.array(FeedEventSchema), next: v.string(), more: v.boolean() }),
} satisfies Endpoint;

const UpsertItemSchema = v.strictObject(
  v.partial(
    v.object({
      ...v.omit(VariationFieldsSchema, ['valueIds', 'imageId']).entries,
      id: v.pipe(
        textUpTo(),
        v.description('A stored variation’s, which finds it whatever its SKU has become'),
      ),
      productCode: v.pipe(
        NameSchema,
        v.description('Of a new variation’s product. By default it is a product of its own.'),
      ),
      name: v.pipe(NameSchema, v.description('Of its product. A new product needs one.')),
      options: v.pipe(v.record(NameSchema, NameSchema), v.maxEntries(limits.itemsPerProductList)),
      unit: NameSchema,
      ...v.pick(ProductFieldsSchema, ['description', 'hsCode', 'countryOfOrigin', 'minimumOrderQuantity'])
        .entries,
    }),
  ).entries,
  msg('An upsert cannot set this'),
);

export const upsertVariations = {
  method: 'POST',
  path: '/variations/upsert',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary:
    'Change or add variations by id, SKU or ERP id, all or nothing. It can be undone as an import can.',
  input: v.object({ items: v.pipe(v.array(UpsertItemSchema), v.maxLength(limits.upsertItems)) }),
  output: v.object({
    products: CountsSchema,
    variations: CountsSchema,
    items: v.array(v.object({ id: v.string(), sku: v.string(), erpId: v.nullable(v.string()) })),
    warnings: v.array(v.string()),
    importId: v.pipe(
      v.nullable(v.number()),
      v.description('What /imports/{id}/undo takes. Null if nothing changed'),
    ),
  }),
} satisfies Endpoint;

const CustomerItemSchema = v.partial(
  v.object({
    ...v.omit(customers.fields, ['agreedPrices', 'itemNumbers', 'languageId']).entries,
    language: v.pipe(v.nullable(NameSchema), v.description('The code of one of the catalogue’s languages')),
    status: RecordStatusSchema,
  }),
);

export const upsertCustomers = {
  method: 'POST',
  path: '/customers/upsert',
  admits: ['staff', 'apiKey'],
  needs: ['editsAnything'],
  summary:
    'Change or add customers by ERP id or code, all or nothing. A field that is left out stays. It can be undone as an import can.',
  input: v.object({ items: v.pipe(v.array(CustomerItemSchema), v.maxLength(limits.upsertItems)) }),
  output: v.object({
    customers: CountsSchema,
    items: v.array(v.object({ id: v.number(), code: v.string(), erpId: v.nullable(v.string()) })),
    importId: upsertVariations.output.entries.importId,
  }),
} satisfies Endpoint;
