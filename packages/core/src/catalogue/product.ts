import * as v from 'valibot';

export const productStatuses = ['draft', 'active', 'archived'] as const;
export const ProductStatusSchema = v.picklist(productStatuses);
export type ProductStatus = v.InferOutput<typeof ProductStatusSchema>;

export const NamedSchema = v.object({ id: v.number(), name: v.string() });

/** Addresses on the API's host. They need no token. */
export const ImageSchema = v.object({ thumbnail: v.string(), large: v.string() });
export type Image = v.InferOutput<typeof ImageSchema>;

export const ProductSummarySchema = v.object({
  id: v.number(),
  code: v.string(),
  name: v.string(),
  version: v.number(),
  status: ProductStatusSchema,
  isExclusive: v.boolean(),
  image: v.nullable(ImageSchema),
  categories: v.array(NamedSchema),
  materials: v.array(NamedSchema),
  variationCount: v.number(),
  prices: v.array(v.object({ currency: v.string(), min: v.string(), max: v.string() })),
  updatedAt: v.string(),
});
export type ProductSummary = v.InferOutput<typeof ProductSummarySchema>;
