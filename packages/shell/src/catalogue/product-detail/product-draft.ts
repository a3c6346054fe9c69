import {
  blankProduct,
  blankVariation,
  ProductFieldsSchema,
  VariationFieldsSchema,
  type ProductFields,
  type VariationFields,
} from '@varia/core/catalogue/product-fields.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { validate, type FieldErrors, type Validation } from '@varia/core/platform/validation/rules.ts';
import type { Product } from '@varia/core/pricing/product-records.ts';
import type * as v from 'valibot';
import { isSame } from '../../platform/form/values.ts';
import { fieldsIn } from '../../platform/records/use-entry-form.ts';

/** `id` is missing until it has been saved. `key` is there from the start. */
export type VariationDraft = v.InferInput<typeof VariationFieldsSchema> & { key: string; id?: string };
export type ProductDraft = v.InferInput<typeof ProductFieldsSchema> & { variations: VariationDraft[] };

export interface Defaults {
  currency: string;
  unitId: number;
}

let lastKey = 0;

export const newVariation = (currency: string): VariationDraft => ({
  ...blankVariation(currency),
  key: `new-${(lastKey += 1)}`,
});

const ownFields = (variation: VariationFields) => fieldsIn(blankVariation(''), variation);

export function draftOf(product: Product | null, { currency, unitId }: Defaults): ProductDraft {
  if (!product) return { ...blankProduct(unitId), variations: [newVariation(currency)] };
  return {
    ...fieldsIn(blankProduct(unitId), product),
    variations: product.variations.map((variation) => ({
      ...ownFields(variation),
      key: variation.id,
      id: variation.id,
    })),
  };
}

// A keystroke replaces one row of thousands, so each row is checked once.
const checkedRows = new WeakMap<VariationDraft, Validation<VariationFields>>();
const checkedLists = new WeakMap<VariationDraft[], FieldErrors>();

export function checkRow(row: VariationDraft): Validation<VariationFields> {
  let result = checkedRows.get(row);
  if (!result) checkedRows.set(row, (result = validate(VariationFieldsSchema, row)));
  return result;
}

/** By `<place>.<field>`. The server finds those that clash with other products. */
export function variationErrors(rows: VariationDraft[]): FieldErrors {
  let errors = checkedLists.get(rows);
  if (errors) return errors;
  checkedLists.set(rows, (errors = {}));
  const holders = new Map<string, number>();
  for (const [index, row] of rows.entries()) {
    const result = checkRow(row);
    for (const [field, error] of Object.entries(result.valid ? {} : result.errors))
      errors[`${index}.${field}`] = error;
    for (const [field, key] of [
      ['sku', nameKey(row.sku)],
      ['erpId', row.erpId?.trim()],
    ] as const) {
      const holder = key ? holders.get(`${field} ${key}`) : undefined;
      if (holder === undefined) holders.set(`${field} ${key}`, index);
      else
        for (const each of [holder, index])
          errors[`${each}.${field}`] =
            field === 'sku'
              ? t('Another variation has this SKU too')
              : t('Another variation has this ERP id too');
    }
  }
  return errors;
}

export type ValidProduct = ProductFields & { variations: (VariationFields & { id?: string })[] };

export function checkProduct({ variations, ...fields }: ProductDraft): Validation<ValidProduct> {
  const product = validate(ProductFieldsSchema, fields);
  const rowErrors = Object.entries(variationErrors(variations)).map(
    ([path, error]) => [`variations.${path}`, error] as const,
  );
  if (!product.valid || rowErrors.length > 0)
    return {
      valid: false,
      errors: { ...(!product.valid && product.errors), ...Object.fromEntries(rowErrors) },
    };
  const rows = variations.flatMap((row) => {
    const result = checkRow(row);
    return result.valid ? { ...result.value, id: row.id } : [];
  });
  return { valid: true, value: { ...product.value, variations: rows } };
}

/** The places of the variations that are new or differ from what is stored. Only those are sent. */
export function changedPlaces({ variations }: ValidProduct, product: Product | null): number[] {
  const stored = new Map<string | undefined, VariationFields>(
    product?.variations.map((variation) => [variation.id, ownFields(variation)]),
  );
  return variations.flatMap(({ id, ...fields }, index) => (isSame(stored.get(id), fields) ? [] : index));
}

/** Until they are saved, SKUs that begin with the product's code follow it. */
export function withCode(draft: ProductDraft, code: string): ProductDraft {
  const follows = ({ id, sku }: VariationDraft) =>
    id === undefined &&
    sku.startsWith(draft.code) &&
    (draft.code !== '' || sku === '' || sku.startsWith('-'));
  return {
    ...draft,
    code,
    variations: draft.variations.map((row) =>
      follows(row) ? { ...row, sku: code + row.sku.slice(draft.code.length) } : row,
    ),
  };
}
