import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { sql, type SqlBool } from 'kysely';
import type { Queries } from '../../platform/db/dialect.ts';
import { IdSet } from '../../platform/db/id-set.ts';
import { valueIdsOf } from '../stored/values.ts';
import { loadSets } from './sets.ts';

/* Values of several types must meet in one variation: a large walnut chair and a small oak one make no large oak chair. */

/** The choices within one variation type. */
interface ValueGroup {
  ids: number[];
}

/** The values of a variation, and the products that have such a variation active. */
export interface Combination {
  valueIds: number[];
  products: IdSet;
}

/** Loads the combinations that filtering and counting can need. A count leaves one group out, so they may fail one. */
export async function loadCombinations(
  queries: Queries,
  groups: readonly ValueGroup[],
): Promise<Combination[]> {
  // One that fails at most one group has a value of one of any two groups. The two smallest make the shortest query.
  const ids = groups
    .toSorted((a, b) => a.ids.length - b.ids.length)
    .slice(0, 2)
    .flatMap((group) => group.ids);
  const sets = await loadSets(queries, (eb) =>
    eb.and([
      eb('kind', '=', 'combination'),
      eb.or(ids.map((id) => sql<SqlBool>`',' || key || ',' like ${`%,${id},%`}`)),
    ]),
  );
  return Array.from(sets('combination'), ([valueIds, products]) => ({
    valueIds: valueIdsOf({ valueIds }),
    products,
  }));
}

const meeting = (combinations: readonly Combination[], groups: readonly ValueGroup[]) =>
  combinations.filter(({ valueIds }) => groups.every(({ ids }) => ids.some((id) => valueIds.includes(id))));

export const productsMeeting = (combinations: readonly Combination[], groups: readonly ValueGroup[]) =>
  IdSet.union(meeting(combinations, groups).map(({ products }) => products));

/** For each value, the products that have it in a variation that also meets these groups. */
export function valuesMeeting(
  combinations: readonly Combination[],
  groups: readonly ValueGroup[],
): Map<string, IdSet> {
  const pairs = meeting(combinations, groups).flatMap(({ valueIds, products }) =>
    valueIds.map((id) => ({ id, products })),
  );
  return new Map(
    Array.from(
      groupBy(pairs, ({ id }) => id),
      ([id, own]) => [String(id), IdSet.union(own.map(({ products }) => products))],
    ),
  );
}
