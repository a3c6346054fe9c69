import { type ColumnDefinitionBuilder, sql } from 'kysely';
import { insertAll } from '../batches.ts';
import type { Dialect, Queries } from '../dialect.ts';
import { slicesOf } from '../id-set.ts';
import { fromJson } from '../rows.ts';
import type { Tables } from '../tables.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();

/** The products of each status, filter choice and combination of values, as bits. */
export async function addListingSets(queries: Queries, dialect: Dialect): Promise<void> {
  await queries.schema
    .createTable('listingSet')
    .addColumn('kind', 'text', notNull)
    .addColumn('key', 'text', notNull)
    .addColumn('block', 'integer', notNull)
    .addColumn('start', 'integer', notNull)
    .addColumn('bits', 'text', notNull)
    .addPrimaryKeyConstraint('listingSetKey', ['kind', 'key', 'block'])
    .$call(dialect.clustered)
    .execute();
  const { rows } = await sql<Pick<Tables['listingSet'], 'kind' | 'key'> & { ids: string }>`
    select kind, cast("facetId" as text) as key, string_agg(cast("productId" as text), ',') as ids
      from "listingFacet" group by kind, "facetId"
    union all select 'status', status, string_agg(cast(id as text), ',') from listing group by status
    union all select 'combination', "valueIds", string_agg(cast("productId" as text), ',')
      from variation where status = 'active' and "valueIds" <> '' group by "valueIds"`.execute(queries);
  await insertAll(
    queries,
    'listingSet',
    rows.flatMap(({ kind, key, ids }) =>
      slicesOf(fromJson<number[]>(`[${ids}]`)).map((slice) => ({ kind, key, ...slice })),
    ),
  );
}
