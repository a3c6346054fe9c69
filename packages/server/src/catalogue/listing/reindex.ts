import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import { batchesOf, insertAll } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import type { Translatable } from '../../platform/db/tables.ts';
import { loadTranslatedNames } from '../../platform/records/translations.ts';
import { loadAttributes } from '../stored/attributes.ts';
import { loadCategoryTree } from '../stored/category-tree.ts';
import { loadVariationFacts } from '../stored/figures.ts';
import { loadProducts } from '../stored/products.ts';
import { loadValues } from '../stored/values.ts';
import { derive } from './derive.ts';
import { replaceMemberships } from './memberships.ts';

/** A product is found by what its lookups are called in any language. */
async function inAllLanguages<Row extends { id: number; searchText: string }>(
  queries: Queries,
  entity: Translatable,
  rows: Row[],
) {
  const names = await loadTranslatedNames(
    queries,
    entity,
    rows.map(({ id }) => id),
  );
  return byId(
    rows.map((row) => ({ ...row, searchText: `${row.searchText}|${searchText(names.get(row.id) ?? [])}` })),
  );
}

/**
 * Rebuilds what lists are searched, filtered and sorted by. Every write that touches a product or its
 * variations calls this in its own transaction, so a search never lags behind a write. With `keepsTexts`,
 * no name, code or value has changed, which spares the search index.
 */
export async function reindexProducts(
  queries: Queries,
  dialect: Dialect,
  productIds: Iterable<number>,
  { keepsTexts = false, onIndexed }: { keepsTexts?: boolean; onIndexed?: (count: number) => void } = {},
): Promise<void> {
  const category = await inAllLanguages(queries, 'category', [...(await loadCategoryTree(queries)).values()]);
  const material = await inAllLanguages(
    queries,
    'material',
    await queries.selectFrom('material').select(['id', 'searchText']).execute(),
  );

  const attributes = await loadAttributes(queries);
  const currencies = await queries.selectFrom('currency').select(['code', 'id']).execute();
  const currencyIds = new Map(currencies.map(({ code, id }) => [code, id]));

  for (const ids of batchesOf([...new Set(productIds)])) {
    const variations = await loadVariationFacts(queries, ids);
    const value = await inAllLanguages(queries, 'variationValue', [
      ...(await loadValues(queries, variations)).values(),
    ]);
    const lookups = {
      category,
      material,
      value,
      attributes,
      currencyIds,
    };
    const byProduct = groupBy(variations, ({ productId }) => productId);
    const products = await loadProducts(queries, 'id', ids);
    const derived = products.map((product) => derive(product, byProduct.get(product.id) ?? [], lookups));

    await queries.deleteFrom('listing').where('id', 'in', ids).execute();
    await insertAll(
      queries,
      'listing',
      derived.map(({ listing }) => listing),
    );
    await replaceMemberships(
      queries,
      ids,
      derived.map(({ membership }) => membership),
    );
    onIndexed?.(ids.length);
    if (keepsTexts) continue;

    await dialect.replaceSearchEntries(
      queries,
      ids,
      derived.map(({ search }) => search),
    );
  }
}

/** All of reindexing that is needed where only amounts have changed. */
export async function reindexPrices(queries: Queries, productIds: readonly number[]): Promise<void> {
  for (const ids of batchesOf(productIds)) {
    await queries
      .updateTable('listing')
      .set((eb) => {
        const own = eb.selectFrom('variation').whereRef('productId', '=', 'listing.id');
        return {
          lowestPrice: own
            .select(({ fn }) => fn.min('price').as('price'))
            .where('variation.status', '=', 'active'),
          updatedAt: own.select(({ fn }) => fn.max('variation.updatedAt').as('at')),
        };
      })
      .where('id', 'in', ids)
      .execute();
  }
}

/** All of reindexing that is needed where a batch of products has only been marked as changed. */
export async function reindexTime(
  queries: Queries,
  ids: readonly number[],
  updatedAt: string,
): Promise<void> {
  await queries.updateTable('listing').set({ updatedAt }).where('id', 'in', ids).execute();
}

/** Throws the whole index away, and derives it again. Returns the number of products. */
export async function rebuildIndex(queries: Queries, dialect: Dialect): Promise<number> {
  await dialect.emptySearchIndex(queries);
  for (const table of ['listingSet', 'listingMembership', 'listing'] as const)
    await queries.deleteFrom(table).execute();
  const products = await queries.selectFrom('product').select('id').execute();
  await reindexProducts(
    queries,
    dialect,
    products.map(({ id }) => id),
  );
  return products.length;
}
