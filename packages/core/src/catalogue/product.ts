import * as v from 'valibot';

const productStatuses = ['draft', 'active', 'archived'] as const;
export const ProductStatusSchema = v.picklist(productStatuses);
export type ProductStatus = v.InferOutput<typeof ProductStatusSchema>;

/** Addresses on the API's host. They need no token. */
export const ImageSchema = v.object({ thumbnail: v.string(), large: v.string() });
export type Image = v.InferOutput<typeof ImageSchema>;

export const VariationStatusSchema = v.picklist(['active', 'archived']);
