import type { Queries } from '../dialect.ts';
import { fromJson } from '../rows.ts';

/* For migrations that change what documents hold as JSON. They go one at a time, since a document can take megabytes. */

/** `upgrade` gives the new values of the columns that it changes. */
export async function rewriteDocuments<Document>(
  queries: Queries,
  table: 'savedOrder' | 'packingList',
  columns: readonly (keyof Document & string)[],
  upgrade: (document: Document) => Promise<Partial<Document>> | Partial<Document>,
): Promise<void> {
  const untyped = queries.withTables<Record<string, Record<string, string | number>>>();
  for (const { id } of await queries.selectFrom(table).select('id').execute()) {
    const row = await untyped
      .selectFrom<string>(table)
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const stored = columns.map((column) => `"${column}":${row[column]}`).join();
    const changed = Object.entries(await upgrade(fromJson<Document>(`{${stored}}`)));
    await untyped
      .updateTable<string>(table)
      .set(Object.fromEntries(changed.map(([column, value]) => [column, JSON.stringify(value)])))
      .where('id', '=', id)
      .execute();
  }
}

/** The same for orders, and for the copy of its order that each revision has. */
export async function rewriteOrders<Order>(
  queries: Queries,
  columns: readonly (keyof Order & string)[],
  upgrade: (order: Order) => Promise<Partial<Order>> | Partial<Order>,
): Promise<void> {
  await rewriteDocuments(queries, 'savedOrder', columns, upgrade);
  for (const key of await queries.selectFrom('orderRevision').select(['orderId', 'number']).execute()) {
    const row = await queries
      .selectFrom('orderRevision')
      .select('paper')
      .where((eb) => eb.and(key))
      .executeTakeFirstOrThrow();
    const paper = fromJson<{ order: Order }>(row.paper);
    const order = { ...paper.order, ...(await upgrade(paper.order)) };
    await queries
      .updateTable('orderRevision')
      .set({ paper: JSON.stringify({ ...paper, order }) })
      .where((eb) => eb.and(key))
      .execute();
  }
}
