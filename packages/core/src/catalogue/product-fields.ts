import * as v from 'valibot';
import { limits } from '../limits.ts';
import { PackingFieldsSchema } from '../trade/packing-fields.ts';
import {
  CentimetresSchema,
  IdSchema,
  KilogramsSchema,
  LineSchema,
  LongTextSchema,
  NameSchema,
  OptionalLineSchema,
  orNone,
  PriceSchema,
  textUpTo,
  TypedCurrencySchema,
  wholeNumber,
} from '../validation/fields.ts';
import { AttributeValueSchema } from './attributes.ts';
import { ProductStatusSchema } from './product.ts';
import { ProductTranslationsSchema } from './translations.ts';
import { VariationStatusSchema } from './variation.ts';

/* What can be edited of a product and of a variation. The form, the API and the history all use these names. */

const ids = v.pipe(
  v.array(IdSchema),
  v.maxLength(limits.linksPerProduct, `Choose at most ${limits.linksPerProduct}`),
  v.check((list) => new Set(list).size === list.length, 'One of these is there twice'),
);
const reference = v.nullable(IdSchema);

export const ProductFieldsSchema = v.object({
  code: NameSchema,
  name: NameSchema,
  description: LongTextSchema,
  translations: ProductTranslationsSchema,
  status: ProductStatusSchema,
  templateId: reference,
  attributes: v.pipe(
    v.record(textUpTo(), AttributeValueSchema),
    v.maxEntries(2 * limits.attributesPerTemplate),
  ),
  categoryIds: ids,
  materialIds: ids,
  tagIds: ids,
  segmentId: reference,
  sourceId: reference,
  supplierId: reference,
  unitId: IdSchema,
  hsCode: OptionalLineSchema,
  countryOfOrigin: OptionalLineSchema,
  minimumOrderQuantity: orNone(wholeNumber(1, limits.quantity)),
  imageIds: ids,
  isExclusive: v.boolean(),
  exclusiveCustomerId: reference,
  typeIds: ids,
  /** Sets of value ids. The generator does not offer a combination that has all of one set. */
  leftOut: v.pipe(v.array(ids), v.maxLength(2 * limits.variationsPerProduct)),
});
export type ProductFields = v.InferOutput<typeof ProductFieldsSchema>;

export function blankProduct(unitId: number): ProductFields {
  return {
    code: '',
    name: '',
    description: '',
    translations: {},
    status: 'active',
    templateId: null,
    attributes: {},
    categoryIds: [],
    materialIds: [],
    tagIds: [],
    segmentId: null,
    sourceId: null,
    supplierId: null,
    unitId,
    hsCode: null,
    countryOfOrigin: null,
    minimumOrderQuantity: null,
    imageIds: [],
    isExclusive: false,
    exclusiveCustomerId: null,
    typeIds: [],
    leftOut: [],
  };
}

const BarcodeSchema = v.pipe(
  LineSchema,
  v.check(
    (text) => !/^\d([.,]\d+)?E\+\d+$/i.test(text),
    'The spreadsheet has rounded this barcode. Format its column as text and enter it again',
  ),
);

export const VariationFieldsSchema = v.object({
  sku: NameSchema,
  barcode: orNone(BarcodeSchema),
  erpId: OptionalLineSchema,
  supplierItemNumber: OptionalLineSchema,
  /** One for each variation type of the product, in their order. */
  valueIds: ids,
  price: orNone(PriceSchema),
  currency: TypedCurrencySchema,
  cost: orNone(PriceSchema),
  costCurrency: TypedCurrencySchema,
  lengthCm: orNone(CentimetresSchema),
  widthCm: orNone(CentimetresSchema),
  heightCm: orNone(CentimetresSchema),
  netWeightKg: orNone(KilogramsSchema),
  packing: v.nullable(PackingFieldsSchema),
  imageId: reference,
  status: VariationStatusSchema,
});
export type VariationFields = v.InferOutput<typeof VariationFieldsSchema>;

export function blankVariation(currency: string): VariationFields {
  return {
    sku: '',
    barcode: null,
    erpId: null,
    supplierItemNumber: null,
    valueIds: [],
    price: null,
    currency,
    cost: null,
    costCurrency: currency,
    lengthCm: null,
    widthCm: null,
    heightCm: null,
    netWeightKg: null,
    packing: null,
    imageId: null,
    status: 'active',
  };
}
