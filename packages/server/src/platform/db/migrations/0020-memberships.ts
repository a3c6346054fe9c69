import { sql } from 'kysely';
import { insertAll } from '../batches.ts';
import type { Queries } from '../dialect.ts';
import { IdSet, slicesOf } from '../id-set.ts';
import { fromJson } from '../rows.ts';

async function addArchivedValues(queries: Queries): Promise<void> {
  const { rows } = await sql<{ valueId: number; ids: string }>`
    select "valueId", string_agg(cast("productId" as text), ',') as ids
    from "listingOption" where "isActive" = 0 group by "valueId"`.execute(queries);
  await insertAll(
    queries,
    'listingSet',
    rows.flatMap(({ valueId, ids }) =>
      slicesOf(fromJson<number[]>(`[${ids}]`)).map((slice) => ({
        kind: 'archivedValue' as const,
        key: String(valueId),
        ...slice,
      })),
    ),
  );
}

/** The sets take over from three tables that said the same in a row for each fact. One row for each product names its sets. */
export async function addMemberships(queries: Queries): Promise<void> {
  await addArchivedValues(queries);
  await queries.schema
    .createTable('listingMembership')
    .addColumn('productId', 'integer', (column) => column.notNull().primaryKey())
    .addColumn('sets', 'text', (column) => column.notNull())
    .execute();
  for (const { block } of await queries.selectFrom('listingSet').select('block').distinct().execute()) {
    const names = new Map<number, string[]>();
    for (const set of await queries
      .selectFrom('listingSet')
      .selectAll()
      .where('block', '=', block)
      .execute()) {
      const name = `${set.kind} ${set.key}`;
      for (const id of IdSet.stored(set).ids()) {
        const own = names.get(id) ?? [];
        own.push(name);
        names.set(id, own);
      }
    }
    await insertAll(
      queries,
      'listingMembership',
      Array.from(names, ([productId, own]) => ({ productId, sets: own.join(';') })),
    );
  }
  for (const table of ['listingFacet', 'listingOption', 'listingCombinations'])
    await queries.schema.dropTable(table).execute();
}
