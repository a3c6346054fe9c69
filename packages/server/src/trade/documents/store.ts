import { isDeepStrictEqual } from 'node:util';
import type { Page } from '@varia/core/platform/api/paging.ts';
import type { Resource, StoredRecord } from '@varia/core/platform/api/resource.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { wordsFor } from '@varia/core/platform/i18n/record-words.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { refuseIfStale } from '../../platform/changes/stale.ts';
import { recordChanges, type Change, type ChangeRules, type Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { selectPage } from '../../platform/db/paging.ts';
import { fromJson, given } from '../../platform/db/rows.ts';
import { notFound } from '../../platform/errors/refusals.ts';
import { fieldsOf, fromColumns, toColumns } from '../../platform/records/columns.ts';
import { changeOf, deleteRecord, type Edit, newRecord } from '../../platform/records/edit.ts';
import { selectListed, writeRow, type ListInput } from '../../platform/records/rows.ts';

/** Its name is its number. */
export interface Document extends StoredRecord {
  lines: unknown[];
  /** What it has kept of prices, rates or parties from when it was first saved. */
  terms: object;
  /** Stands for its lines in a list. */
  summary: object;
}

/** A numbered document whose lines are a snapshot, such as an order. */
export interface DocumentKind<Row extends Document = Document> {
  resource: Resource<object, Row>;
  table: 'savedOrder' | 'packingList';
  rules: ChangeRules;
  /** What its numbers start with. */
  prefix: string;
  /** The words to find it by, besides its number. */
  aliasesOf(document: Row): string[];
  /** Fields that are stored as JSON although they may be null. A list gives them as null. */
  asJson?: readonly string[];
  /** Columns that no caller can set, besides its terms and summary. */
  readOnly?: readonly string[];
  /** What its list can be narrowed by, besides a search. */
  conditionsOf(input: object): Expression<SqlBool>[];
  /** A caller's fields, with what they have left to the server. */
  fillIn?(write: Write, fields: object, before: Row | null): Promise<object>;
  /** Brings other records up to date after a save, in the same transaction. */
  follow(write: Write, document: Row, before: Row | null): Promise<void>;
  /** Ends whatever refers to it, before it is deleted. */
  release?(write: Write, document: Row): Promise<void>;
  /** Refuses what the schema cannot judge, and returns the document with its terms and summary. */
  complete(queries: Queries, document: Row, before: Row | null): Promise<Row>;
}

function documentOf<Row extends Document>(
  kind: DocumentKind<Row>,
  row: { terms: string; summary: string },
): Row {
  return { ...fromColumns(kind, row), terms: fromJson(row.terms), summary: fromJson(row.summary) };
}

/** A list neither reads nor gives the lines, which can take megabytes. */
export async function findDocuments(
  queries: Queries,
  kind: DocumentKind,
  input: ListInput,
): Promise<Page<Document>> {
  const fields = Object.keys(kind.resource.blank).filter(
    (field) => field !== 'lines' && !kind.asJson?.includes(field),
  );
  const columns = [
    'id',
    'name',
    'status',
    'version',
    'terms',
    'summary',
    ...fields,
    ...(kind.readOnly ?? []),
  ];
  const query = selectListed(queries, kind.table, input)
    .where((eb) => eb.and(kind.conditionsOf(input)))
    .select(columns.map((column) => sql.ref<string>(column).as(column)));
  const { items, total } = await selectPage(query.$castTo<{ terms: string; summary: string }>(), input);
  return {
    items: items.map((row) => ({ ...kind.resource.blank, ...documentOf(kind, row), lines: [] })),
    total,
  };
}

export async function loadDocument<Row extends Document>(
  queries: Queries,
  kind: DocumentKind<Row>,
  id: number,
): Promise<Row> {
  const row = await queries.selectFrom(kind.table).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row)
    throw notFound(t('There is no {noun} with the id {id}.', { noun: wordsFor(kind.resource).noun, id }));
  return documentOf(kind, row);
}

async function save<Row extends Document>(
  write: Write,
  kind: DocumentKind<Row>,
  wanted: Row,
  before: Row | null,
): Promise<Row> {
  const { queries, author } = write;
  const document = await kind.complete(queries, wanted, before);
  if (before && isDeepStrictEqual(fieldsOf(kind, before), fromJson(JSON.stringify(fieldsOf(kind, document)))))
    return before;
  const derived = { terms: JSON.stringify(document.terms), summary: JSON.stringify(document.summary) };
  await writeRow(queries, kind.table, { ...toColumns(kind, document), ...derived });
  const saved = await loadDocument(queries, kind, document.id);
  await recordChanges(queries, author, [changeOf(kind, saved, before, saved)]);
  await kind.follow(write, saved, before);
  return saved;
}

export async function addDocument<Row extends Document>(
  write: Write,
  kind: DocumentKind<Row>,
  fields: object,
): Promise<Row> {
  const filled = (await kind.fillIn?.(write, given(fields), null)) ?? given(fields);
  const document = await newRecord(write.queries, kind, { date: today(), ...filled });
  // Ids are never used twice, so neither are numbers.
  return save(
    write,
    kind,
    { ...document, name: `${kind.prefix}-${String(document.id).padStart(5, '0')}` },
    null,
  );
}

export async function editDocument(
  write: Write,
  kind: DocumentKind,
  { version, dropValues: _unused, ...changes }: Edit,
): Promise<Document> {
  const before = await loadDocument(write.queries, kind, changes.id);
  await refuseIfStale(write.queries, kind.table, before, version);
  const filled = (await kind.fillIn?.(write, given(changes), before)) ?? given(changes);
  return save(write, kind, { ...before, ...filled, version: version + 1 }, before);
}

/** Returns its change, for the caller to record. */
export async function deleteDocument(write: Write, kind: DocumentKind, id: number): Promise<Change> {
  const document = await loadDocument(write.queries, kind, id);
  await kind.release?.(write, document);
  return deleteRecord(write, kind, document);
}
