import { sql } from 'kysely';
import type { Queries } from '../dialect.ts';

/** For each product that has any, the values of its active variations: `3,7;3,8`. */
export async function addCombinations(queries: Queries): Promise<void> {
  await queries.schema
    .createTable('listingCombinations')
    .addColumn('productId', 'integer', (column) => column.notNull().primaryKey())
    .addColumn('combinations', 'text', (column) => column.notNull())
    .execute();
  await sql`insert into "listingCombinations" ("productId", combinations)
    select "productId", string_agg("valueIds", ';' order by "valueIds") from variation
    where status = 'active' and "valueIds" <> '' group by "productId"`.execute(queries);
}
