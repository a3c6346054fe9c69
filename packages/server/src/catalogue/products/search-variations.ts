import { barcodeForms } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { searchTerms } from '@varia/core/platform/search/terms.ts';
import { expressionBuilder, sql, type SelectQueryBuilder } from 'kysely';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { containsTerm } from '../../platform/db/paging.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { foundBy } from '../listing/relevance.ts';

export type VariationIds = SelectQueryBuilder<Tables, 'variation', { id: string }>;

/** A first page is seldom further away, and other requests get their turn between two batches. */
export const PRODUCTS_A_BATCH = 200;

/** The term is in the variation's own codes, in one of its values or in its product's name. */
async function hasTerm(queries: Queries, dialect: Dialect, term: string) {
  const eb = expressionBuilder<Tables, 'variation'>();
  const values = await queries
    .selectFrom('variationValue')
    .select('id')
    .where(containsTerm('searchText', term))
    .execute();
  const isInValues = sql<boolean>`exists (select 1 from ${dialect.listIn(eb.ref('valueIds'))} as own
    where own.id in ${dialect.listOf(values.map(({ id }) => id))})`;
  const name = eb.selectFrom('listing').select('listing.id').whereRef('listing.id', '=', 'productId');
  return eb.or([
    containsTerm('variation.searchText', term),
    eb.exists(name.where(containsTerm('nameText', term))),
    ...(values.length > 0 ? [isInValues] : []),
  ]);
}

const idsOf = async (query: VariationIds) => (await query.execute()).map(({ id }) => id);

/**
 * Those of `among` that have every term, in its order, which must be by product. An exact SKU or barcode leads.
 * The index finds the products, and their variations are read a batch at a time, only as far as the caller asks.
 * If `among` is known to be few, they are read at once instead.
 */
export async function* searchVariations(
  queries: Queries,
  dialect: Dialect,
  among: VariationIds,
  { q, isFew = false }: { q: string; isFew?: boolean },
): AsyncGenerator<string[]> {
  const terms = searchTerms(q);
  if (terms.length === 0) return yield await idsOf(among.where('skuKey', '=', nameKey(q)));
  let matching = among;
  for (const term of terms) matching = matching.where(await hasTerm(queries, dialect, term));

  const exact = new Set(
    await idsOf(
      matching.where((eb) => eb.or([eb('skuKey', '=', nameKey(q)), eb('barcode', 'in', barcodeForms(q))])),
    ),
  );
  yield [...exact];
  const others = async (query: VariationIds) => (await idsOf(query)).filter((id) => !exact.has(id));
  if (isFew) return yield await others(matching);
  const products = await foundBy(queries, dialect.productsMatching(terms, { includeArchived: true }));
  for (const batch of batchesOf(products.ids(), PRODUCTS_A_BATCH))
    yield await others(matching.where('productId', 'in', batch));
}
