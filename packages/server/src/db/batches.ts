import type { InsertObject } from 'kysely';
import type { Queries } from './dialect.ts';
import type { Tables } from './tables.ts';

/** Small enough that the widest table stays under every database's limit on parameters. */
const BATCH_SIZE = 500;

export function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) yield items.slice(start, start + BATCH_SIZE);
}

/** Runs a query with an `in (…)` for any number of keys, none included. */
export async function selectInBatches<Key, Row>(
  keys: Iterable<Key>,
  select: (batch: Key[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const batches: Row[][] = [];
  for (const batch of batchesOf([...new Set(keys)])) batches.push(await select(batch).execute());
  return batches.flat();
}

export async function insertAll<Table extends keyof Tables>(
  queries: Queries,
  table: Table,
  rows: readonly InsertObject<Tables, Table>[],
): Promise<void> {
  for (const batch of batchesOf(rows)) await queries.insertInto(table).values(batch).execute();
}
