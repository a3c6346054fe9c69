import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { ProductRow } from '../../catalogue/plan/rows.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';

/** A code's key, with every kind of hyphen, dash and minus as a plain hyphen. Word processors swap them unasked. */
export const hyphenKey = (code: string) =>
  nameKey(code)
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('\u00ad', '');

/** Gives a SKU that differs from a stored one only by its kind of hyphen the stored spelling. */
export async function withStoredHyphens(queries: Queries, products: ProductRow[]): Promise<ProductRow[]> {
  const all = await queries.selectFrom('variation').select('skuKey').execute();
  const storedKeys = new Set(all.map(({ skuKey }) => skuKey));
  if (storedKeys.size === 0) return products;
  const unusual = new Map(
    [...storedKeys].filter((key) => hyphenKey(key) !== key).map((key) => [hyphenKey(key), key]),
  );
  const keys = new Map<string | undefined, string>();
  for (const { id, sku } of products.flatMap(({ variations }) => variations)) {
    // Beside its id, another spelling renames a variation.
    if (id !== undefined || sku === undefined || storedKeys.has(nameKey(sku))) continue;
    const key = storedKeys.has(hyphenKey(sku)) ? hyphenKey(sku) : unusual.get(hyphenKey(sku));
    if (key !== undefined) keys.set(sku, key);
  }
  if (keys.size === 0) return products;
  const stored = await selectInBatches(keys.values(), (batch) =>
    queries.selectFrom('variation').select(['skuKey', 'sku']).where('skuKey', 'in', batch),
  );
  const spellings = new Map<string | undefined, string>(stored.map(({ skuKey, sku }) => [skuKey, sku]));
  return products.map((product) => ({
    ...product,
    variations: product.variations.map((variation) => ({
      ...variation,
      sku: spellings.get(keys.get(variation.sku)) ?? variation.sku,
    })),
  }));
}
