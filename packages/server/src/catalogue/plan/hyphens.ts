import { nameKey } from '@varia/core/platform/search/fold.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { ProductRow } from './rows.ts';

/** A code's key, with every kind of hyphen, dash and minus as a plain hyphen. Word processors swap them unasked. */
export const hyphenKey = (code: string) =>
  nameKey(code)
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('\u00ad', '');

/** Past this many new SKUs, reading all stored ones is quicker than asking about each. */
const FEW = 100;

/** The keys of the stored SKUs that these are, or may be another spelling of. */
async function loadLikeKeys(queries: Queries, skus: string[]): Promise<Set<string>> {
  const select = queries.selectFrom('variation').select('skuKey');
  const exact = await selectInBatches(skus.map(nameKey), (keys) => select.where('skuKey', 'in', keys));
  const keys = new Set(exact.map(({ skuKey }) => skuKey));
  const beginnings = new Set(
    skus.filter((sku) => !keys.has(nameKey(sku))).map((sku) => hyphenKey(sku).split('-')[0] ?? ''),
  );
  for (const start of beginnings.size > FEW ? [''] : beginnings) {
    const alike = await select
      .where('skuKey', '>=', start)
      .where('skuKey', '<', `${start}\u{10ffff}`)
      .execute();
    for (const { skuKey } of alike) keys.add(skuKey);
  }
  return keys;
}

/** Gives a SKU that differs from a stored one only by its kind of hyphen the stored spelling. */
export async function withStoredHyphens(queries: Queries, products: ProductRow[]): Promise<ProductRow[]> {
  const skus = products.flatMap(({ variations }) => variations.flatMap(({ sku }) => sku ?? []));
  const storedKeys = await loadLikeKeys(queries, skus);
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
