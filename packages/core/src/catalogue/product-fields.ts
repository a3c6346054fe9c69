import * as v from 'valibot';
import { t, msg } from '../i18n/translate.ts';
import { limits } from '../limits.ts';
import { PackingFieldsSchema } from '../trade/packing-fields.ts';
import {
  CentimetresSchema,
  IdSchema,
  KilogramsSchema,
  ShortTextSchema,
  LongTextSchema,
  NameSchema,
  orNone,
  PriceSchema,
  textUpTo,
  TypedCurrencySchema,
} from '../validation/fields.ts';
import { PriceRowsSchema } from '../validation/price-rows.ts';
import { AttributeValueSchema } from './attributes.ts';
import { eachOf, field, plainField, plainNames } from './field-table.ts';
import { ProductStatusSchema } from './product.ts';
import { ProductTranslationsSchema } from './translations.ts';
import { VariationStatusSchema } from './variation.ts';

/*
 * The table of what can be edited of a product and of a variation. The API, the form's labels, history, undo,
 * export and import all follow it. `docs/extending.md` says how to add a field.
 */

const ids = v.pipe(
  v.array(IdSchema),
  v.maxLength(limits.itemsPerProductList, () =>
    t('Choose at most {itemsPerProductList}', { itemsPerProductList: limits.itemsPerProductList }),
  ),
  v.check((list) => new Set(list).size === list.length, t('One of these is there twice')),
);
const reference = v.nullable(IdSchema);

const BarcodeSchema = v.pipe(
  ShortTextSchema,
  v.check(
    (text) => !/^\d([.,]\d+)?E\+\d+$/i.test(text),
    t('The spreadsheet has rounded this barcode. Format its column as text and enter it again'),
  ),
);

const AttributesSchema = v.pipe(
  v.record(textUpTo(), AttributeValueSchema),
  v.maxEntries(2 * limits.attributesPerTemplate),
);
const LeftOutSchema = v.pipe(v.array(ids), v.maxLength(2 * limits.variationsPerProduct));

export const productFields = {
  code: field(NameSchema, '', { label: t('Code'), header: msg('Product code') }),
  name: field(NameSchema, '', { label: t('Name'), header: msg('Product name') }),
  description: field(LongTextSchema, '', { label: t('Description'), header: 'Description' }),
  translations: field(ProductTranslationsSchema, {}, { label: t('Translations') }),
  status: field(ProductStatusSchema, 'active', { label: t('Status'), header: 'Status' }),
  templateId: field(reference, null, { label: t('Template'), header: 'Template' }),
  attributes: field(AttributesSchema, {}, { label: t('Attributes') }),
  categoryIds: field(ids, [], { label: t('Categories'), header: 'Category' }),
  materialIds: field(ids, [], { label: t('Materials'), header: 'Materials' }),
  tagIds: field(ids, [], { label: t('Tags'), header: 'Tags' }),
  segmentId: field(reference, null, { label: t('Segment'), header: 'Segment' }),
  sourceId: field(reference, null, { label: t('Source'), header: 'Source' }),
  supplierId: field(reference, null, { label: t('Supplier'), header: 'Supplier' }),
  unitId: field(IdSchema, 0, { label: t('Unit'), header: 'Unit' }),
  hsCode: plainField('code', msg('HS code')),
  countryOfOrigin: plainField('text', msg('Country of origin')),
  minimumOrderQuantity: plainField('count', 'Minimum order', { label: msg('Minimum order quantity') }),
  imageIds: field(ids, [], { label: t('Images'), header: 'Images' }),
  isExclusive: field(v.boolean(), false, { label: t('Exclusive'), header: 'Exclusive' }),
  exclusiveCustomerId: field(reference, null, { label: t('Exclusive to'), header: 'Exclusive to' }),
  typeIds: field(ids, [], { label: t('Variation types'), header: 'Variation types' }),
  /** Sets of value ids. The generator does not offer a combination that has all of one set. */
  leftOut: field(LeftOutSchema, [], { label: t('Left out'), header: 'Left out' }),
};

export const variationFields = {
  sku: field(NameSchema, '', { label: 'SKU', header: 'SKU' }),
  barcode: plainField('code', msg('Barcode'), { identifies: true, schema: orNone(BarcodeSchema) }),
  erpId: plainField('code', msg('ERP id'), { identifies: true }),
  supplierItemNumber: plainField('code', msg('Supplier item number'), { identifies: true }),
  /** One for each variation type of the product, in their order. */
  valueIds: field(ids, [], { label: t('Values') }),
  price: field(orNone(PriceSchema), null, { label: t('Price'), header: 'Price' }),
  currency: field(TypedCurrencySchema, '', { label: t('Currency'), header: 'Currency' }),
  priceRows: field(PriceRowsSchema, [], { label: t('Price rows') }),
  cost: field(orNone(PriceSchema), null, { label: t('Cost'), header: 'Cost' }),
  costCurrency: field(TypedCurrencySchema, '', {
    label: t('Currency of the cost'),
    header: msg('Cost currency'),
  }),
  lengthCm: field(orNone(CentimetresSchema), null, { label: t('Length (cm)'), header: 'Length' }),
  widthCm: field(orNone(CentimetresSchema), null, { label: t('Width (cm)'), header: 'Width' }),
  heightCm: field(orNone(CentimetresSchema), null, { label: t('Height (cm)'), header: 'Height' }),
  netWeightKg: field(orNone(KilogramsSchema), null, { label: t('Net weight (kg)'), header: 'Net weight' }),
  packing: field(v.nullable(PackingFieldsSchema), null, { label: t('Packing') }),
  imageId: field(reference, null, { label: t('Image'), header: msg('Variation image') }),
  status: field(VariationStatusSchema, 'active', { label: t('Status'), header: msg('Variation status') }),
};

export const ProductFieldsSchema = v.object(eachOf(productFields, 'schema'));
export type ProductFields = v.InferOutput<typeof ProductFieldsSchema>;

export const VariationFieldsSchema = v.object(eachOf(variationFields, 'schema'));
export type VariationFields = v.InferOutput<typeof VariationFieldsSchema>;

const productBlanks = eachOf(productFields, 'blank');
const variationBlanks = eachOf(variationFields, 'blank');

export const blankProduct = (unitId: number): ProductFields => ({ ...productBlanks, unitId });

export const blankVariation = (currency: string): VariationFields => ({
  ...variationBlanks,
  currency,
  costCurrency: currency,
});

export const plainProductFields = plainNames(productFields);
export type PlainProductFields = Pick<ProductFields, (typeof plainProductFields)[number]>;

export const plainVariationFields = plainNames(variationFields);
export type PlainVariationFields = Pick<VariationFields, (typeof plainVariationFields)[number]>;

/** The fields besides its SKU that tell a variation from all others, such as its barcode. */
export const identifyingFields = () =>
  plainVariationFields.filter((name) => variationFields[name].identifies);

/** Nulls for the barcode and the other identifying fields, to spread over a copied variation. */
export const withoutIdentity = (): Partial<Record<keyof PlainVariationFields, null>> =>
  Object.fromEntries(identifyingFields().map((name) => [name, null]));
