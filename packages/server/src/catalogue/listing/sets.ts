import { groupBy } from '@varia/core/collections/group-by.ts';
import { type ExpressionOrFactory, type SqlBool } from 'kysely';
import { insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { blockOf, IdSet } from '../../platform/db/id-set.ts';
import type { Tables } from '../../platform/db/tables.ts';

/* The products of each status, filter choice and combination of values. Filters and counts are worked out on these. */

export type SetKind = Tables['listingSet']['kind'];

/** The sets of one kind, by their keys. */
export type Sets = (kind: SetKind) => Map<string, IdSet>;

export async function loadSets(
  queries: Queries,
  which: ExpressionOrFactory<Tables, 'listingSet', SqlBool>,
): Promise<Sets> {
  const rows = await queries
    .selectFrom('listingSet')
    .select(['kind', 'key', 'start', 'bits'])
    .where(which)
    .execute();
  const byKind = groupBy(rows, ({ kind }) => kind);
  return (kind) =>
    new Map(
      Array.from(
        groupBy(byKind.get(kind) ?? [], ({ key }) => key),
        ([key, slices]) => [key, IdSet.union(slices.map(IdSet.stored))],
      ),
    );
}

export interface Membership {
  kind: SetKind;
  key: string;
  productId: number;
}

/** Takes products out of the sets that they were in, and puts them into those that they are in now. */
export async function moveBetweenSets(
  queries: Queries,
  before: readonly Membership[],
  after: readonly Membership[],
): Promise<void> {
  const placeOf = ({ kind, key, productId }: Membership) => `${kind} ${key} ${blockOf(productId)}`;
  const [was, is] = [groupBy(before, placeOf), groupBy(after, placeOf)];
  const setOf = (members: Membership[] = []) => IdSet.of(members.map(({ productId }) => productId));
  const changes = [...new Map([...was, ...is])].flatMap(([place, [member]]) => {
    const [left, joined] = [setOf(was.get(place)), setOf(is.get(place))];
    const isSame = left.without(joined).size + joined.without(left).size === 0;
    return !member || isSame ? [] : { ...member, block: blockOf(member.productId), left, joined };
  });
  for (const [kind, ofKind] of groupBy(changes, (change) => change.kind))
    for (const [block, own] of groupBy(ofKind, (change) => change.block)) {
      const taken = await selectInBatches(
        own.map(({ key }) => key),
        (keys) =>
          queries
            .deleteFrom('listingSet')
            .where((eb) => eb.and({ kind, block }))
            .where('key', 'in', keys)
            .returningAll(),
      );
      const stored = new Map(taken.map((row) => [row.key, IdSet.stored(row)]));
      const rows = own.flatMap(({ key, left, joined }) => {
        const staying = (stored.get(key) ?? IdSet.of([])).without(left);
        const slice = IdSet.union([staying, joined]).slice();
        return slice ? { kind, key, block, ...slice } : [];
      });
      await insertAll(queries, 'listingSet', rows);
    }
}
