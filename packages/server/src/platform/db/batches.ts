import { setImmediate as nextTurn } from 'node:timers/promises';
import { type InsertObject } from 'kysely';
import type { Queries } from './dialect.ts';
import type { Tables } from './tables.ts';

/** Small enough that the widest table stays under every database's limit on parameters. */
const BATCH_SIZE = 500;

/** A longer statement takes more time to prepare than it saves. */
const ROWS_AN_INSERT = 100;

/** Comparing this many records with their earlier selves takes about 10 ms. */
const ITEMS_A_TURN = 5000;

export function* batchesOf<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Batches for work that makes no query, and would hold up other requests if it took a whole catalogue in one go. */
export async function* inTurns<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (const batch of batchesOf(items, ITEMS_A_TURN)) {
    yield batch;
    if (batch.length === ITEMS_A_TURN) await nextTurn();
  }
}

export async function filterInTurns<Item>(
  items: readonly Item[],
  isKept: (item: Item) => boolean,
): Promise<Item[]> {
  const kept: Item[] = [];
  for await (const batch of inTurns(items)) kept.push(...batch.filter(isKept));
  return kept;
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

/** Every row must have the same columns. */
export async function insertAll<Table extends keyof Tables>(
  queries: Queries,
  table: Table,
  rows: readonly InsertObject<Tables, Table>[],
): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_AN_INSERT))
    await queries.insertInto(table).values(batch).execute();
}
