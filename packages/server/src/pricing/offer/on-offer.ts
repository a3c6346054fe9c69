import { sql } from 'kysely';
import type { Group } from '../../catalogue/listing/criteria.ts';
import { selectUsers } from '../../catalogue/stored/users.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { Audience } from './audience.ts';

/**
 * Those of these products that an audience may see, whatever their status. A search narrows its results in the same way,
 * but what is shown, priced or ordered is decided here, by the products' own rows. Locked values are left to the caller,
 * since they hold for each variation.
 */
export function selectVisible(
  queries: Queries,
  productIds: readonly number[],
  { customer, isOutsider, range }: Audience,
  locks: readonly Group[] = [],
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
  for (const { kind, ids: locked } of locks) {
    if (kind === 'category')
      query = query.where((eb) =>
        eb.or(locked.map((id) => sql<boolean>`product.id in (${selectUsers.category(id)})`)),
      );
    if (kind === 'material')
      query = query.where(
        'product.id',
        'in',
        queries.selectFrom('productMaterial').select('productId').where('targetId', 'in', locked),
      );
  }
  return query;
}

/** Those of them that are active too. */
export const selectOnOffer: typeof selectVisible = (...asked) =>
  selectVisible(...asked).where('product.status', '=', 'active');
