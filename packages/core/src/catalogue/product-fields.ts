import * as v from 'valibot';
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
  v.maxLength(limits.itemsPerProductList, `Choose at most ${limits.itemsPerProductList}`),
  v.check((list) => new Set(list).size === list.length, 'One of these is there twice'),
);
const reference = v.nullable(IdSchema);

const BarcodeSchema = v.pipe(
  ShortTextSchema,
  v.check(
    (text) => !/^\d([.,]\d+)?E\+\d+$/i.test(text),
    'The spreadsheet has rounded this barcode. Format its column as text and enter it again',
  ),
);

const AttributesSchema = v.pipe(
  v.record(textUpTo(), AttributeValueSchema),
  v.maxEntries(2 * limits.attributesPerTemplate),
);
const LeftOutSchema = v.pipe(v.array(ids), v.maxLength(2 * limits.variationsPerProduct));

export const productFields = {
  code: field(NameSchema, '', { label: 'Code', header: 'Product code' }),
  name: field(NameSchema, '', { label: 'Name', header: 'Product name' }),
  description: field(LongTextSchema, '', { label: 'Description', header: 'Description' }),
  translations: field(ProductTranslationsSchema, {}, { label: 'Translations' }),
  status: field(ProductStatusSchema, 'active', { label: 'Status', header: 'Status' }),
  templateId: field(reference, null, { label: 'Template', header: 'Template' }),
  attributes: field(AttributesSchema, {}, { label: 'Attributes' }),
  categoryIds: field(ids, [], { label: 'Categories', header: 'Category' }),
  materialIds: field(ids, [], { label: 'Materials', header: 'Materials' }),
  tagIds: field(ids, [], { label: 'Tags', header: 'Tags' }),
  segmentId: field(reference, null, { label: 'Segment', header: 'Segment' }),
  sourceId: field(reference, null, { label: 'Source', header: 'Source' }),
  supplierId: field(reference, null, { label: 'Supplier', header: 'Supplier' }),
  unitId: field(IdSchema, 0, { label: 'Unit', header: 'Unit' }),
  hsCode: plainField('code', 'HS code'),
  countryOfOrigin: plainField('text', 'Country of origin'),
  minimumOrderQuantity: plainField('count', 'Minimum order', { label: 'Minimum order quantity' }),
  imageIds: field(ids, [], { label: 'Images', header: 'Images' }),
  isExclusive: field(v.boolean(), false, { label: 'Exclusive', header: 'Exclusive' }),
  exclusiveCustomerId: field(reference, null, { label: 'Exclusive to', header: 'Exclusive to' }),
  typeIds: field(ids, [], { label: 'Variation types', header: 'Variation types' }),
  /** Sets of value ids. The generator does not offer a combination that has all of one set. */
  leftOut: field(LeftOutSchema, [], { label: 'Left out', header: 'Left out' }),
};

export const variationFields = {
  sku: field(NameSchema, '', { label: 'SKU', header: 'SKU' }),
  barcode: plainField('code', 'Barcode', { identifies: true, schema: orNone(BarcodeSchema) }),
  erpId: plainField('code', 'ERP id', { identifies: true }),
  supplierItemNumber: plainField('code', 'Supplier item number', { identifies: true }),
  /** One for each variation type of the product, in their order. */
  valueIds: field(ids, [], { label: 'Values' }),
  price: field(orNone(PriceSchema), null, { label: 'Price', header: 'Price' }),
  currency: field(TypedCurrencySchema, '', { label: 'Currency', header: 'Currency' }),
  priceRows: field(PriceRowsSchema, [], { label: 'Price rows' }),
  cost: field(orNone(PriceSchema), null, { label: 'Cost', header: 'Cost' }),
  costCurrency: field(TypedCurrencySchema, '', { label: 'Currency of the cost', header: 'Cost currency' }),
  lengthCm: field(orNone(CentimetresSchema), null, { label: 'Length (cm)', header: 'Length' }),
  widthCm: field(orNone(CentimetresSchema), null, { label: 'Width (cm)', header: 'Width' }),
  heightCm: field(orNone(CentimetresSchema), null, { label: 'Height (cm)', header: 'Height' }),
  netWeightKg: field(orNone(KilogramsSchema), null, { label: 'Net weight (kg)', header: 'Net weight' }),
  packing: field(v.nullable(PackingFieldsSchema), null, { label: 'Packing' }),
  imageId: field(reference, null, { label: 'Image', header: 'Variation image' }),
  status: field(VariationStatusSchema, 'active', { label: 'Status', header: 'Variation status' }),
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
