import type { Page } from '@varia/core/api/paging.ts';
import type { resourceListInput, StoredRecord } from '@varia/core/api/resource.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { searchText } from '@varia/core/search/terms.ts';
import { expressionBuilder, sql } from 'kysely';
import type * as v from 'valibot';
import type { Queries } from '../../db/dialect.ts';
import { matchesQuery, selectPage } from '../../db/paging.ts';
import { fromJson } from '../../db/rows.ts';
import type { Tables } from '../../db/tables.ts';
import { notFound } from '../../http/errors.ts';
import { loadTranslations, namesOf } from '../translations/store.ts';
import type { Lookup } from './description.ts';

/* Reading and writing the rows of any lookup. Only here are a table's columns known by name alone. */

const KEY_COLUMNS = new Set(['nameKey', 'codeKey', 'searchText']);

function select(queries: Queries, { table }: Pick<Lookup, 'table'>) {
  const productCount = expressionBuilder<Tables>()
    .selectFrom('listingFacet')
    .select((eb) => eb.fn.countAll().as('count'))
    .where('kind', '=', table)
    .where('facetId', '=', sql.ref<number>(`${table}.id`))
    .where('listingFacet.status', '<>', 'archived');
  return queries.selectFrom(table).selectAll().select(productCount.as('productCount'));
}

async function entriesOf<Row extends StoredRecord>(
  queries: Queries,
  lookup: Lookup<Row>,
  rows: { id: number }[],
): Promise<Row[]> {
  const { flags, json, translated, related } = lookup;
  const translationsOf =
    translated &&
    (await loadTranslations(
      queries,
      translated,
      rows.map(({ id }) => id),
    ));
  const entries = rows.map((row) => {
    const entry: Record<string, unknown> = translationsOf
      ? { translations: namesOf(translationsOf(row.id)) }
      : {};
    for (const [column, value] of Object.entries<unknown>(row)) {
      if (KEY_COLUMNS.has(column)) continue;
      if (column === 'productCount') entry[column] = Number(value);
      else
        entry[column] = flags?.includes(column)
          ? value === 1
          : json?.includes(column)
            ? fromJson(String(value))
            : value;
    }
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the tests hold every answer to its schema
    return entry as Row;
  });
  return related ? related.load(queries, entries) : entries;
}

export async function findEntries<Row extends StoredRecord>(
  queries: Queries,
  lookup: Lookup<Row>,
  input: v.InferOutput<typeof resourceListInput>,
): Promise<Page<Row>> {
  const { q, id, status, sort, direction } = input;
  let query = select(queries, lookup).where(matchesQuery('searchText', q));
  if (id.length > 0) query = query.where('id', 'in', id);
  if (status || id.length === 0) query = query.where('status', '=', status ?? 'active');
  if (sort === 'productCount') query = query.orderBy('productCount', direction);
  if (!sort) query = query.orderBy((eb) => eb.case().when('nameKey', '=', nameKey(q)).then(0).else(1).end());
  const { items, total } = await selectPage(
    query.orderBy('searchText', sort === 'productCount' ? 'asc' : direction).orderBy('id'),
    input,
  );
  const { bulky } = lookup;
  return {
    items: await entriesOf(queries, lookup, bulky ? items.map((row) => ({ ...row, [bulky]: '[]' })) : items),
    total,
  };
}

export async function loadEntry<Row extends StoredRecord>(
  queries: Queries,
  lookup: Lookup<Row>,
  id: number,
): Promise<Row> {
  const [entry] = await entriesOf(
    queries,
    lookup,
    await select(queries, lookup).where('id', '=', id).execute(),
  );
  if (!entry) throw notFound(`${lookup.resource.noun} with the id ${id}`);
  return entry;
}

export async function loadAllEntries<Row extends StoredRecord>(
  queries: Queries,
  lookup: Lookup<Row>,
): Promise<Row[]> {
  return entriesOf(queries, lookup, await select(queries, lookup).orderBy('searchText').execute());
}

/** What can be edited of it, which is also what its history keeps. */
export function fieldsOf(
  { resource }: { resource: { blank: object } },
  entry: StoredRecord,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(entry).filter(([field]) => field in resource.blank || field === 'status'),
  );
}

export function columnsOf<Row extends StoredRecord>(
  lookup: Lookup<Row>,
  entry: Row,
): Record<string, unknown> {
  const { flags, json, related } = lookup;
  const columns = Object.entries(fieldsOf(lookup, entry))
    .filter(([field]) => field !== 'translations' && !related?.fields.includes(field))
    .map(
      ([field, value]) =>
        [
          field,
          flags?.includes(field) ? Number(value) : json?.includes(field) ? JSON.stringify(value) : value,
        ] as const,
    );
  const { id, name, version } = entry;
  return {
    ...Object.fromEntries(columns),
    ...lookup.columnsOf?.(entry),
    id,
    name,
    version,
    nameKey: nameKey(name),
    searchText: searchText([name, ...(lookup.aliasesOf?.(entry) ?? [])]),
  };
}

export async function writeRow(
  queries: Queries,
  { table }: Pick<Lookup, 'table'>,
  columns: Record<string, unknown>,
): Promise<void> {
  await queries
    .withTables<Record<string, Record<string, unknown>>>()
    .insertInto<string>(table)
    .values(columns)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}
