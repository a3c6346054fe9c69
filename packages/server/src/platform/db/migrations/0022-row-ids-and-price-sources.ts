import { sql } from 'kysely';
import type { Queries } from '../dialect.ts';
import { fromJson } from '../rows.ts';
import { rewriteOrders } from './stored-documents.ts';

interface StoredOrder {
  lines: { cataloguePrice?: string | null }[];
  charges: object[];
  contacts: object[];
}

const withIds = (rows: object[]) => rows.map((row, place) => ({ ...row, id: `r${place + 1}` }));

/** Until now a line had a `cataloguePrice` only beside a price that was typed. */
const upgraded = ({ lines, charges, contacts }: StoredOrder) => ({
  lines: lines.map((line) => ({
    ...line,
    priceSource: line.cataloguePrice === undefined ? 'catalogue' : 'given',
  })),
  charges: withIds(charges),
  contacts: withIds(contacts),
});

async function numberRows(queries: Queries, table: 'customer' | 'supplier' | 'linkGroup', column: string) {
  const records = await queries
    .selectFrom(table)
    .select(['id', sql.ref<string>(column).as('rows')])
    .execute();
  for (const { id, rows } of records.filter((record) => record.rows !== '[]'))
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = ${JSON.stringify(withIds(fromJson(rows)))}
      where id = ${id}`.execute(queries);
}

/** Each line of an order says where its price is from, and each row that two people can edit has an id. */
export async function addRowIdsAndPriceSources(queries: Queries): Promise<void> {
  await rewriteOrders(queries, ['lines', 'charges', 'contacts'], upgraded);
  await numberRows(queries, 'customer', 'contacts');
  await numberRows(queries, 'supplier', 'contacts');
  await numberRows(queries, 'linkGroup', 'links');
  await queries.schema
    .alterTable('agreedPrice')
    .addColumn('id', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await sql`update "agreedPrice" set id = 'r' || numbered.place
    from (select "customerId", "variationId", currency, "minQuantity", row_number() over () as place from "agreedPrice") as numbered
    where numbered."customerId" = "agreedPrice"."customerId" and numbered."variationId" = "agreedPrice"."variationId"
      and numbered.currency = "agreedPrice".currency and numbered."minQuantity" = "agreedPrice"."minQuantity"`.execute(
    queries,
  );
}
