import { CompiledQuery, sql, type InsertObject, type RawBuilder } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Queries } from './dialect.ts';
import type { Tables } from './tables.ts';

/** Small enough that the widest table stays under every database's limit on parameters. */
const BATCH_SIZE = 500;

/** A longer statement takes more time to prepare than it saves. */
const ROWS_AN_INSERT = 100;

export function* batchesOf<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Runs a query with an `in (…)` for any number of keys, none included. */
export async function selectInBatches<Key, Row>(
  keys: Iterable<Key>,
  select: (batch: Key[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const batch of batchesOf([...new Set(keys)]))
    for (const row of await select(batch).execute()) rows.push(row);
  return rows;
}

/** Building a statement of thousands of parameters takes longer than running it. */
const insertions = new LRUCache<string, string>({ max: 100 });

/** Every row must have the same columns, and plain values in them. */
export async function insertAll<Table extends keyof Tables>(
  queries: Queries,
  table: Table,
  rows: readonly InsertObject<Tables, Table>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  for (const batch of batchesOf<Record<string, unknown>>(rows, ROWS_AN_INSERT)) {
    const key = `${table} ${batch.length} ${columns.join()}`;
    const text =
      insertions.get(key) ??
      queries
        .withTables<Record<string, Record<string, unknown>>>()
        .insertInto<string>(table)
        .values(batch.map(() => Object.fromEntries(columns.map((column) => [column, 0]))))
        .compile().sql;
    insertions.set(key, text);
    const parameters: unknown[] = [];
    for (const row of batch) for (const column of columns) parameters.push(row[column]);
    await queries.executeQuery({ ...CompiledQuery.raw(text), parameters });
  }
}

/** Runs a statement with a list of rows in it. `name` tells it from others, since its text is built only once for each number of rows. */
export async function executeForRows(
  queries: Queries,
  name: string,
  rows: readonly unknown[][],
  statement: (values: RawBuilder<unknown>) => RawBuilder<unknown>,
): Promise<void> {
  const key = `${name} ${rows.length}`;
  const text =
    insertions.get(key) ??
    statement(sql.join(rows.map((row) => sql`(${sql.join(row)})`))).compile(queries).sql;
  insertions.set(key, text);
  await queries.executeQuery({ ...CompiledQuery.raw(text), parameters: rows.flat() });
}
