import * as v from 'valibot';
import { ImageSchema } from '../../catalogue/product.ts';
import { LinkedOptionSchema } from '../../catalogue/variation-list.ts';
import { t } from '../../i18n/translate.ts';
import { limits } from '../../limits.ts';
import { LineQuantitySchema } from '../../trade/packing-fields.ts';
import {
  decimal,
  distinct,
  IdSchema,
  NameSchema,
  orNone,
  PriceSchema,
  textUpTo,
  TypedCurrencySchema,
} from '../../validation/fields.ts';
import { REQUIRED_MESSAGE } from '../../validation/rules.ts';
import type { Endpoint } from '../endpoint.ts';
import { defineResource, withoutMerge } from '../resource.ts';

const PartSchema = v.object({ id: textUpTo(), quantity: LineQuantitySchema });
const amount = v.nullable(v.string());

const RollUpSchema = v.object({
  sum: amount,
  price: amount,
  cost: amount,
  netWeightKg: v.nullable(v.number()),
  cbm: v.nullable(v.number()),
  problems: v.array(v.string()),
});

const partsInput = v.pipe(
  v.array(PartSchema),
  v.minLength(1, REQUIRED_MESSAGE),
  v.maxLength(limits.partsPerBundle, () =>
    t('A bundle can have {partsPerBundle} parts', { partsPerBundle: limits.partsPerBundle }),
  ),
  distinct<v.InferOutput<typeof PartSchema>>('id', ({ id }) => id, t('This variation is there twice')),
);

const pricingInput = {
  pricing: v.picklist(['sum', 'discount', 'fixed']),
  discountPercent: orNone(decimal({ max: 100, decimals: 4 })),
  fixedPrice: orNone(PriceSchema),
  currency: TypedCurrencySchema,
};

export const bundles = withoutMerge(
  defineResource({
    path: '/bundles',
    needs: ['editsAnything'],
    noun: 'bundle',
    entries: {
      name: NameSchema,
      code: NameSchema,
      imageId: v.nullable(IdSchema),
      parts: partsInput,
      ...pricingInput,
    },
    blank: {
      name: '',
      code: '',
      imageId: null,
      parts: [],
      pricing: 'sum',
      discountPercent: null,
      fixedPrice: null,
      currency: '',
    },
    derived: {
      image: v.nullable(ImageSchema),
      /** Its parts as they are today. `isGone` marks one that is archived, or whose product is not active. */
      lines: v.array(v.object({ ...LinkedOptionSchema.entries, quantity: v.number(), isGone: v.boolean() })),
      figures: RollUpSchema,
    },
  }),
);

export const previewBundle = {
  method: 'POST',
  path: '/bundles/preview',
  access: 'user',
  savesNothing: true,
  summary: 'The price, cost, weight and CBM that a bundle would have. Saves nothing.',
  input: v.object({ parts: partsInput, ...pricingInput }),
  output: RollUpSchema,
} satisfies Endpoint;
