import type { ProductFilter, ProductSelection } from '@varia/core/contract/products.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { criteriaOf } from '../listing/criteria.ts';
import { listingRequestOf } from './filter.ts';

const isSearch = ({ status: _status, ...others }: ProductFilter) =>
  Object.values(others).some((value) =>
    Array.isArray(value) ? value.length > 0 : value !== undefined && value !== '',
  );

/** The products' own rows say which have the status. The search index only sorts them, and narrows them for a search. */
async function idsMatching(queries: Queries, dialect: Dialect, filter: ProductFilter): Promise<number[]> {
  const request = listingRequestOf(filter);
  const criteria = isSearch(filter) ? await criteriaOf(queries, dialect, request) : null;
  const rows = await queries
    .selectFrom('product')
    .leftJoin('listing', 'listing.id', 'product.id')
    .select('product.id')
    .where('product.status', 'in', request.statuses)
    .orderBy('sortName')
    .orderBy('product.id')
    .execute();
  return rows.map(({ id }) => id).filter((id) => criteria?.matching.has(id) ?? true);
}

/** In the order given, or for a filter by name. */
export async function selectedIds(
  queries: Queries,
  dialect: Dialect,
  { products, except }: ProductSelection,
): Promise<number[]> {
  const spared = new Set(except);
  const matching = Array.isArray(products)
    ? [...new Set(products)]
    : await idsMatching(queries, dialect, products);
  return matching.filter((id) => !spared.has(id));
}
