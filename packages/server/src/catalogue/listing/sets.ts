import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import type { ExpressionOrFactory, SqlBool } from 'kysely';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { IdSet } from '../../platform/db/id-set.ts';
import type { SetKind } from '../../platform/db/listing-tables.ts';
import type { Tables } from '../../platform/db/tables.ts';

/* The products of each status, lookup entry and combination of values. Filters and their counts are worked out on these. */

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

/** For each of these entries, or else for all of the kind, the products that its filter finds, less the archived ones. An unused entry may be missing. */
export async function loadFilterMatches(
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
