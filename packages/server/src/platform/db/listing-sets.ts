import { groupBy } from '@varia/core/collections/group-by.ts';
import type { ExpressionOrFactory, SqlBool } from 'kysely';
import { batchesOf } from './batches.ts';
import type { Queries } from './dialect.ts';
import { IdSet } from './id-set.ts';
import type { SetKind } from './listing-tables.ts';
import type { Tables } from './tables.ts';

/* The products of each status, lookup entry and combination of values. Filters, counts and uses are worked out on these. */

/** The sets of one kind, by their keys. */
type Sets = (kind: SetKind) => Map<string, IdSet>;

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
        ([key, slices]) => [key, IdSet.stored(...slices)],
      ),
    );
}

/** The products that are in any of these sets, archived ones included, in the order of their ids. */
export async function productIdsIn(
  queries: Queries,
  kinds: readonly SetKind[],
  ids: readonly number[],
): Promise<number[]> {
  const found: IdSet[] = [];
  for (const keys of batchesOf(ids.map(String))) {
    const sets = await loadSets(queries, (eb) => eb.and([eb('kind', 'in', kinds), eb('key', 'in', keys)]));
    found.push(...kinds.flatMap((kind) => [...sets(kind).values()]));
  }
  return IdSet.union(found).ids();
}

/** Archived variations count too. */
export const productIdsWithValues = (queries: Queries, valueIds: readonly number[]) =>
  productIdsIn(queries, ['value', 'archivedValue'], valueIds);

/** For each of these entries, or else for all of the kind, its products that are not archived. An unused entry may be missing. */
export async function loadCurrentUses(
  queries: Queries,
  kind: SetKind,
  ids?: readonly number[],
): Promise<Map<number, IdSet>> {
  const uses = new Map<number, IdSet>();
  for (const keys of ids ? batchesOf(ids.map(String)) : [null]) {
    const sets = await loadSets(queries, (eb) =>
      eb.or([
        eb.and({ kind: 'status', key: 'archived' }),
        eb.and([eb('kind', '=', kind), ...(keys ? [eb('key', 'in', keys)] : [])]),
      ]),
    );
    const archived = sets('status').get('archived') ?? IdSet.of([]);
    for (const [key, products] of sets(kind)) uses.set(Number(key), products.without(archived));
  }
  return uses;
}
