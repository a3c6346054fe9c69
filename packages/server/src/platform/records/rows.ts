import type { Page } from '@varia/core/platform/api/paging.ts';
import type { resourceListInput, StoredRecord } from '@varia/core/platform/api/resource.ts';
import { wordsFor } from '@varia/core/platform/i18n/record-words.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Expression } from 'kysely';
import type * as v from 'valibot';
import { selectInBatches } from '../db/batches.ts';
import type { RecordTable } from '../db/column-types.ts';
import type { Queries } from '../db/dialect.ts';
import { matchesQuery, selectPage } from '../db/paging.ts';
import { byId } from '../db/rows.ts';
import { notFound } from '../errors/refusals.ts';
import { fromColumns, toColumns } from './columns.ts';
import type { RecordKind } from './kind.ts';

export type ListInput = v.InferOutput<typeof resourceListInput>;

/** The rows that a list asks for, in its order and with no column selected yet. `count` is what `productCount` sorts by. */
function selectListed(queries: Queries, table: RecordTable, input: ListInput, count?: Expression<unknown>) {
  const { q, id, status, sort, direction } = input;
  let query = queries.selectFrom(table).where(matchesQuery('searchText', q));
  if (id.length > 0) query = query.where('id', 'in', id);
  if (status || id.length === 0) query = query.where('status', '=', status ?? 'active');
  if (sort === 'productCount' && count) query = query.orderBy(count, direction);
  if (!sort) query = query.orderBy((eb) => eb.case().when('nameKey', '=', nameKey(q)).then(0).else(1).end());
  return query.orderBy('searchText', sort === 'productCount' ? 'asc' : direction).orderBy('id');
}

async function recordsOf<Row extends StoredRecord>(
  queries: Queries,
  kind: RecordKind<Row>,
  rows: object[],
  isList = false,
): Promise<Row[]> {
  let records = rows.map((row) => fromColumns(kind, row));
  for (const part of kind.parts ?? [])
    records = await (isList && part.loadListed
      ? part.loadListed(queries, records)
      : part.load(queries, records));
  return records;
}

export async function findRecords<Row extends StoredRecord>(
  queries: Queries,
  kind: RecordKind<Row>,
  input: ListInput,
  count?: Expression<unknown>,
): Promise<Page<Row>> {
  const { items, total } = await selectPage(
    selectListed(queries, kind.table, input, count).selectAll(),
    input,
  );
  return { items: await recordsOf(queries, kind, items, true), total };
}

export async function loadRecord<Row extends StoredRecord>(
  queries: Queries,
  kind: RecordKind<Row>,
  id: number,
): Promise<Row> {
  const [record] = await recordsOf(
    queries,
    kind,
    await queries.selectFrom(kind.table).selectAll().where('id', '=', id).execute(),
  );
  if (!record)
    throw notFound(t('There is no {noun} with the id {id}.', { noun: wordsFor(kind.resource).noun, id }));
  return record;
}

/** In the order of their ids as they are given. */
export async function loadRecords<Row extends StoredRecord>(
  queries: Queries,
  kind: RecordKind<Row>,
  ids: readonly number[],
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const rows = byId(
    await selectInBatches(ids, (batch) =>
      queries.selectFrom(kind.table).selectAll().where('id', 'in', batch),
    ),
  );
  return recordsOf(
    queries,
    kind,
    [...new Set(ids)].flatMap((id) => rows.get(id) ?? []),
  );
}

export async function loadAllRecords<Row extends StoredRecord>(
  queries: Queries,
  kind: RecordKind<Row>,
): Promise<Row[]> {
  return recordsOf(
    queries,
    kind,
    await queries.selectFrom(kind.table).selectAll().orderBy('searchText').execute(),
  );
}

/** Only what differs is set, because setting a key makes the database check every row that refers to it. */
export async function writeRow(
  queries: Queries,
  table: RecordTable,
  columns: Record<string, unknown>,
): Promise<void> {
  const untyped = queries.withTables<Record<string, Record<string, unknown>>>();
  const stored = await untyped
    .selectFrom<string>(table)
    .selectAll()
    .where('id', '=', columns.id)
    .executeTakeFirst();
  if (!stored) {
    await untyped.insertInto<string>(table).values(columns).execute();
    return;
  }
  const changed = Object.entries(columns).filter(
    ([name, value]) => value !== undefined && value !== stored[name],
  );
  if (changed.length > 0)
    await untyped
      .updateTable<string>(table)
      .set(Object.fromEntries(changed))
      .where('id', '=', columns.id)
      .execute();
}

/** For records that were inserted in bulk, or whose parts were: gives them the keys and search text that a save would. */
export async function refreshColumns(
  queries: Queries,
  kind: RecordKind,
  ids: readonly number[],
): Promise<void> {
  for (const record of await loadRecords(queries, kind, ids))
    await writeRow(queries, kind.table, toColumns(kind, record));
}
