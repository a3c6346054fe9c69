import { sql, type RawBuilder } from 'kysely';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { valueIdsOf } from './values.ts';

/* Which products use a lookup's entry, archived ones included. It asks the catalogue's own tables, never the search index. */

type Users = (id: number) => RawBuilder<unknown>;

const inColumn =
  (column: string): Users =>
  (id) =>
    sql`select id from product where ${sql.ref(column)} = ${id}`;

const linkedBy =
  (table: string): Users =>
  (id) =>
    sql`select "productId" as id from ${sql.table(table)} where "targetId" = ${id}`;

/** A packing is stored as compact JSON, where a number ends in a comma or a brace. */
const inPacking =
  (key: string): Users =>
  (id) =>
    sql`select distinct "productId" as id from variation
      where packing like ${`%"${key}":${id},%`} or packing like ${`%"${key}":${id}}%`}`;

/** For each kind of entry, a query with the products' ids as its one column, `id`. */
export const selectUsers = {
  category: (id) => sql`with recursive below (id) as (
      select id from category where id = ${id}
      union select category.id from category join below on category."parentId" = below.id
    ) select distinct "productId" as id from "productCategory" where "targetId" in (select id from below)`,
  material: (id) => sql`${linkedBy('productMaterial')(id)} union select "productId" from variation
    where "materialWeights" like ${`%"materialId":${id},%`} or "tareMaterials" like ${`%"materialId":${id},%`}`,
  tag: linkedBy('productTag'),
  variationType: linkedBy('productVariationType'),
  unit: inColumn('unitId'),
  segment: inColumn('segmentId'),
  source: inColumn('sourceId'),
  supplier: inColumn('supplierId'),
  template: inColumn('templateId'),
  customer: inColumn('exclusiveCustomerId'),
  packingStyle: inPacking('styleId'),
  cartonType: inPacking('typeId'),
  language: (id) =>
    sql`select "entityId" as id from translation where entity = 'product' and "languageId" = ${id}`,
  currency(id) {
    const code = sql`(select code from currency where id = ${id})`;
    return sql`select "productId" as id from variation where currency = ${code}
      union select "productId" from variation where "costCurrency" = ${code}
      union select "productId" from variation where "priceRows" is not null and "priceRows" like '%"currency":"' || ${code} || '"%'`;
  },
} satisfies Record<string, Users>;

export type UsedKind = keyof typeof selectUsers;

/** A category's include those in its subcategories. */
export async function productIdsWith(queries: Queries, kind: UsedKind, id: number): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`${selectUsers[kind](id)} order by 1`.execute(queries);
  return rows.map((row) => row.id);
}

/** The products that have a variation with each of these values. An unused value is left out. */
export async function loadValueUsers(
  queries: Queries,
  valueIds: readonly number[],
): Promise<Map<number, Set<number>>> {
  const users = new Map<number, Set<number>>();
  if (valueIds.length === 0) return users;
  const wanted = new Set(valueIds);
  const wantedIn = (row: { valueIds: string }) => valueIdsOf(row).filter((id) => wanted.has(id));
  const combinations = await queries.selectFrom('variation').select('valueIds').distinct().execute();
  const rows = await selectInBatches(
    combinations.filter((row) => wantedIn(row).length > 0).map((row) => row.valueIds),
    (batch) =>
      queries.selectFrom('variation').select(['productId', 'valueIds']).where('valueIds', 'in', batch),
  );
  for (const row of rows)
    for (const id of wantedIn(row)) users.set(id, (users.get(id) ?? new Set<number>()).add(row.productId));
  return users;
}

export async function productIdsWithValues(queries: Queries, valueIds: readonly number[]): Promise<number[]> {
  const users = await loadValueUsers(queries, valueIds);
  return [...new Set([...users.values()].flatMap((ids) => [...ids]))].toSorted((a, b) => a - b);
}
