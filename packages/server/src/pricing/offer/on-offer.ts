import type { Queries } from '../../platform/db/dialect.ts';
import type { Audience } from './audience.ts';

/** A host holds its picker to the products that have one of these. */
export interface ProductLock {
  table: 'productCategory' | 'productMaterial';
  ids: number[];
}

/**
 * Those of these products that an audience may see, whatever their status. A search narrows its results in the same way,
 * but what is shown, priced or ordered is decided here, by the products' own rows.
 */
export function selectVisible(
  queries: Queries,
  productIds: readonly number[],
  { customer, isOutsider, range }: Audience,
  locks: readonly ProductLock[] = [],
) {
  const inRange = range && new Set(range.productIds);
  const ids = productIds.filter((id) => inRange?.has(id) ?? true);
  let query = queries
    .selectFrom('product')
    .where((eb) => (ids.length > 0 ? eb('product.id', 'in', ids) : eb.lit(false)));
  if (customer || isOutsider)
    query = query.where((eb) =>
      eb.or([
        eb('exclusiveCustomerId', 'is', null),
        ...(customer ? [eb('exclusiveCustomerId', '=', customer.id)] : []),
      ]),
    );
  for (const { table, ids: locked } of locks)
    query = query.where((eb) =>
      eb.exists(
        eb
          .selectFrom(table)
          .select('targetId')
          .whereRef('productId', '=', 'product.id')
          .where('targetId', 'in', locked),
      ),
    );
  return query;
}

/** Those of them that are active too. */
export const selectOnOffer: typeof selectVisible = (...asked) =>
  selectVisible(...asked).where('product.status', '=', 'active');
