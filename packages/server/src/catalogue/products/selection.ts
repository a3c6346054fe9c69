import type { ProductSelection } from '@varia/core/contract/products.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { findAllProductIds } from '../listing/page-of-ids.ts';
import { listingRequestOf } from './filter.ts';

/** In the order given, or for a filter by name. */
export async function selectedIds(
  queries: Queries,
  dialect: Dialect,
  { products, except }: ProductSelection,
): Promise<number[]> {
  const spared = new Set(except);
  const matching = Array.isArray(products)
    ? [...new Set(products)]
    : await findAllProductIds(queries, dialect, listingRequestOf(products));
  return matching.filter((id) => !spared.has(id));
}
