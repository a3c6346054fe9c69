import { isDeepStrictEqual } from 'node:util';
import type { StoredRecord } from '@varia/core/api/resource.ts';
import { today } from '@varia/core/formats/dates.ts';
import { validate } from '@varia/core/validation/rules.ts';
import { sql } from 'kysely';
import type { Queries } from '../../db/dialect.ts';
import { takeId } from '../../db/ids.ts';
import { given } from '../../db/rows.ts';
import { conflict, invalidInput, refuseIfUsed } from '../../http/errors.ts';
import { recordMerges } from '../changes/merges.ts';
import { refuseIfStale } from '../changes/stale.ts';
import { type Change, recordChanges, type Write } from '../changes/store.ts';
import { relink } from '../link-groups/relink.ts';
import { languageProblem, removeTranslations, replaceTranslations } from '../translations/store.ts';
import type { Lookup } from './description.ts';
import { columnsOf, fieldsOf, loadEntry, writeRow } from './entries.ts';
import { loadDefaults } from './store.ts';

const translationsOf = (entry: StoredRecord & { translations?: Record<string, string> }) =>
  entry.translations ?? {};

async function refuseDuplicates<Row extends StoredRecord>(
  queries: Queries,
  lookup: Lookup<Row>,
  entry: Row,
  columns: Record<string, unknown>,
  isRenamed: boolean,
): Promise<void> {
  const { table, nameScope, resource } = lookup;
  for (const [field, column] of Object.entries({ ...lookup.unique, name: 'nameKey' })) {
    let query = queries
      .selectFrom(table)
      .select(['name', 'status'])
      // An import may have brought both "Hand made" and "Handmade", which can still be edited.
      .where((eb) =>
        field === 'name' && isRenamed
          ? eb(sql`replace(${sql.ref(column)}, ' ', '')`, '=', String(columns[column]).replaceAll(' ', ''))
          : eb(sql.ref(column), '=', columns[column]),
      )
      .where('id', '<>', entry.id);
    if (nameScope && field === 'name')
      query = query.where(sql.ref(nameScope), 'is not distinct from', columns[nameScope]);
    const other = await query.executeTakeFirst();
    if (!other) continue;
    const message = `The ${other.status === 'archived' ? 'archived ' : ''}${resource.noun} “${other.name}” has this ${field === 'erpId' ? 'ERP id' : field} already`;
    throw conflict('duplicate', `${message}.`, { [field]: message });
  }
}

async function refuseIfKept<Row extends StoredRecord>(
  queries: Queries,
  lookup: Lookup<Row>,
  entry: Row,
): Promise<void> {
  const reason = await lookup.whyKept?.(queries, entry);
  if (reason) throw conflict('needed', reason);
}

async function save<Row extends StoredRecord>(
  write: Write,
  lookup: Lookup<Row>,
  wanted: Row,
  before: Row | null,
): Promise<Row> {
  const { queries, author } = write;
  const entry = (await lookup.prepare?.(queries, wanted, before)) ?? wanted;
  if (before && isDeepStrictEqual(fieldsOf(lookup, before), fieldsOf(lookup, entry))) return before;

  const columns = columnsOf(lookup, entry);
  await refuseDuplicates(queries, lookup, entry, columns, entry.name !== before?.name);
  const problem = await languageProblem(queries, [translationsOf(entry)]);
  if (problem) throw invalidInput({ translations: problem });

  await writeRow(queries, lookup, columns);
  if (lookup.translated)
    await replaceTranslations(queries, lookup.translated, [
      { id: entry.id, translations: translationsOf(entry) },
    ]);
  await lookup.related?.save?.(write, entry, before);
  const saved = await loadEntry(queries, lookup, entry.id);
  await recordChanges(queries, author, [
    {
      entity: lookup.table,
      entityId: entry.id,
      label: entry.name,
      before: before && fieldsOf(lookup, before),
      after: fieldsOf(lookup, saved),
    },
  ]);
  return saved;
}

export async function addEntry<Row extends StoredRecord>(
  write: Write,
  lookup: Lookup<Row>,
  fields: object,
): Promise<Row> {
  const { fields: schema, blank } = lookup.resource;
  // What the installation can supply need not be given.
  const defaults = {
    ...('date' in blank && { date: today() }),
    ...('currency' in blank &&
      blank.currency === '' && { currency: (await loadDefaults(write.queries)).currency }),
  };
  const result = validate(schema, {
    ...blank,
    ...defaults,
    ...lookup.defaultsFor?.(fields),
    ...given(fields),
  });
  if (!result.valid) throw invalidInput(result.errors);
  const entry = {
    ...result.value,
    id: await takeId(write.queries, lookup.table),
    version: 1,
    status: 'active',
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- all but the derived fields, which saving does not read
  return save(write, lookup, entry as Row, null);
}

/** `changes` must have passed the resource's schema. */
export async function changeEntry<Row extends StoredRecord>(
  write: Write,
  lookup: Lookup<Row>,
  before: Row,
  changes: object,
  dropValues = false,
): Promise<Row> {
  const wanted = { ...before, ...given(changes), version: before.version + 1 };
  if (wanted.status === 'archived' && before.status !== 'archived')
    await refuseIfKept(write.queries, lookup, before);
  const saved = await save(write, lookup, wanted, before);
  if (saved === before || !lookup.follow) return saved;
  await lookup.follow(write, saved, before, { dropValues });
  return loadEntry(write.queries, lookup, saved.id);
}

export async function editEntry<Row extends StoredRecord>(
  write: Write,
  lookup: Lookup<Row>,
  { version, dropValues, ...changes }: { id: number; version: number; dropValues: boolean },
): Promise<Row> {
  const before = await loadEntry(write.queries, lookup, changes.id);
  await refuseIfStale(write.queries, lookup.table, before, version);
  return changeEntry(write, lookup, before, changes, dropValues);
}

/** Returns its change record. */
export async function deleteUnusedEntry<Row extends StoredRecord>(
  write: Write,
  lookup: Lookup<Row>,
  id: number,
): Promise<Change> {
  const { queries } = write;
  const entry = await loadEntry(queries, lookup, id);
  await refuseIfKept(queries, lookup, entry);
  const users = [];
  for (const use of lookup.uses) users.push(await use.users(queries, entry));
  refuseIfUsed(entry.name, users, 'Archive it instead, or merge it into another.');

  await lookup.related?.remove?.(write, entry);
  await relink(write, lookup.table, new Map([[id, null]]));
  if (lookup.translated) await removeTranslations(queries, lookup.translated, [id]);
  await queries.deleteFrom(lookup.table).where('id', '=', id).execute();
  return {
    entity: lookup.table,
    entityId: id,
    label: entry.name,
    before: fieldsOf(lookup, entry),
    after: null,
  };
}

export async function removeEntry<Row extends StoredRecord>(
  write: Write,
  lookup: Lookup<Row>,
  id: number,
): Promise<void> {
  await recordChanges(write.queries, write.author, [await deleteUnusedEntry(write, lookup, id)]);
}

export async function mergeEntry<Row extends StoredRecord>(
  write: Write,
  lookup: Lookup<Row>,
  { id, intoId, dropValues }: { id: number; intoId: number; dropValues: boolean },
): Promise<Row> {
  const { queries } = write;
  if (id === intoId) throw invalidInput({ intoId: `Choose another ${lookup.resource.noun}` });
  const from = await loadEntry(queries, lookup, id);
  await refuseIfKept(queries, lookup, from);
  for (const use of lookup.uses)
    await use.move(write, from, await loadEntry(queries, lookup, intoId), { dropValues });
  await recordMerges(queries, lookup.table, [[id, intoId]]);
  await relink(write, lookup.table, new Map([[id, intoId]]));
  await removeEntry(write, lookup, id);

  const into = await loadEntry(queries, lookup, intoId);
  const [theirs, own] = [fieldsOf(lookup, from), fieldsOf(lookup, into)];
  const blank = new Map(Object.entries(lookup.resource.blank));
  const taken = (lookup.inherits ?? [])
    .filter((field) => isDeepStrictEqual(own[field], blank.get(field)))
    .map((field) => [field, theirs[field]] as const);
  const translations = lookup.translated && { ...translationsOf(from), ...translationsOf(into) };
  return changeEntry(write, lookup, into, { ...Object.fromEntries(taken), translations });
}
