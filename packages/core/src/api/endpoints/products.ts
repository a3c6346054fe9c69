import * as v from 'valibot';
import { FacetsSchema } from '../../catalogue/facets.ts';
import { ImageSchema, ProductStatusSchema, ProductSummarySchema } from '../../catalogue/product.ts';
import { VariationSchema, VariationStatusSchema, VariationTypeSchema } from '../../catalogue/variation.ts';
import type { Endpoint } from '../endpoint.ts';
import { facetInput, IdSchema, pageInput, pageOf } from '../paging.ts';

export const listProducts = {
  method: 'GET',
  path: '/products',
  access: 'user',
  summary: 'Products of every status but archived, unless status is given. Best match first, or as sorted.',
  input: v.object({
    ...pageInput,
    ...facetInput,
    status: v.optional(ProductStatusSchema),
    sort: v.optional(v.picklist(['name', 'code', 'status', 'variationCount', 'price', 'updatedAt'])),
    direction: v.optional(v.picklist(['asc', 'desc']), 'asc'),
  }),
  output: v.object({ ...pageOf(ProductSummarySchema).entries, facets: v.optional(FacetsSchema) }),
} satisfies Endpoint;

export const getProduct = {
  method: 'GET',
  path: '/products/:id',
  access: 'user',
  summary: 'One product with all of its variations.',
  input: v.object({ id: IdSchema }),
  output: v.object({
    ...ProductSummarySchema.entries,
    description: v.string(),
    unit: v.string(),
    hsCode: v.nullable(v.string()),
    countryOfOrigin: v.nullable(v.string()),
    minimumOrderQuantity: v.nullable(v.number()),
    images: v.array(v.object({ ...ImageSchema.entries, name: v.string() })),
    variationTypes: v.array(VariationTypeSchema),
    variations: v.array(VariationSchema),
  }),
} satisfies Endpoint;

export const listVariations = {
  method: 'GET',
  path: '/variations',
  access: 'user',
  summary: 'Variations that are not archived, unless status is given. sku and erpId match exactly.',
  input: v.object({
    ...pageInput,
    status: v.optional(VariationStatusSchema),
    productId: v.optional(IdSchema),
    sku: v.optional(v.string()),
    erpId: v.optional(v.string()),
    updatedSince: v.optional(
      v.pipe(
        v.string(),
        v.check(
          (text) =>
            /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/.test(text) && !Number.isNaN(Date.parse(text)),
          'Expected a date or a timestamp with its zone, such as 2026-12-25T14:05:00Z',
        ),
      ),
    ),
  }),
  output: pageOf(VariationSchema),
} satisfies Endpoint;
