import * as v from 'valibot';
import { ImageSchema } from '../catalogue/product.ts';
import { VariationOptionSchema, VariationTypeSchema, type VariationOption } from './variation.ts';

/** One product as the picker shows it. Its types hold only the values that its variations use. */
export const VariationListSchema = v.object({
  id: v.number(),
  code: v.string(),
  name: v.string(),
  isExclusive: v.boolean(),
  image: v.nullable(ImageSchema),
  variationTypes: v.array(VariationTypeSchema),
  variationDetailOptions: v.array(VariationOptionSchema),
});
export type VariationList = v.InferOutput<typeof VariationListSchema>;

export const LinkedOptionSchema = v.object({
  ...VariationOptionSchema.entries,
  product: v.pick(VariationListSchema, ['id', 'code', 'name', 'isExclusive', 'image']),
  /** Only a bundle has these, each with how many of it one bundle holds. */
  parts: v.optional(
    v.array(
      v.object({
        ...v.pick(VariationOptionSchema, [
          'id',
          'sku',
          'erpId',
          'name',
          'netWeightKg',
          'packing',
          'unitDecimals',
        ]).entries,
        unit: v.optional(v.string()),
        quantity: v.number(),
      }),
    ),
  ),
});
export type LinkedOption = v.InferOutput<typeof LinkedOptionSchema>;

export function linkOption(option: VariationOption, list: LinkedOption['product']): LinkedOption {
  const { id, code, name, isExclusive, image } = list;
  return { ...option, product: { id, code, name, isExclusive, image } };
}

/** Among options, a bundle's id must be one that no variation has. */
export const bundleOptionId = (id: number) => `bundle-${id}`;
