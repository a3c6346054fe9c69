import type { ProductTranslations } from '@varia/core/catalogue/translations.ts';
import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { batchesOf, insertAll, selectInBatches } from '../db/batches.ts';
import type { Queries } from '../db/dialect.ts';
import type { Translatable } from '../db/tables.ts';
import { invalidInput } from '../errors/refusals.ts';
import type { Part } from './kind.ts';

function selectNames(queries: Queries, entity: Translatable, ids: number[]) {
  return queries
    .selectFrom('translation')
    .select(['entityId', 'name'])
    .where('entity', '=', entity)
    .where('entityId', 'in', ids);
}

/** Names these records in a language. One without a translation keeps its name in the default language. */
export async function loadTranslator(
  queries: Queries,
  languageId: number | null,
  entity: Translatable,
  ids: Iterable<number>,
): Promise<(record: { id: number; name: string }) => string> {
  const rows =
    languageId === null
      ? []
      : await selectInBatches(ids, (batch) =>
          selectNames(queries, entity, batch).where('languageId', '=', languageId),
        );
  const names = new Map(rows.map(({ entityId, name }) => [entityId, name]));
  return ({ id, name }) => names.get(id) || name;
}

/** Each record's names in all other languages. */
export async function loadTranslatedNames(
  queries: Queries,
  entity: Translatable,
  ids: Iterable<number>,
): Promise<Map<number, string[]>> {
  const rows = await selectInBatches(ids, (batch) =>
    selectNames(queries, entity, batch).orderBy('languageId'),
  );
  return new Map(
    [...groupBy(rows, ({ entityId }) => entityId)].map(([id, ofRecord]) => [
      id,
      ofRecord.map(({ name }) => name),
    ]),
  );
}

/** Each record's translations, by language id. */
export async function loadTranslations(
  queries: Queries,
  entity: Translatable,
  ids: Iterable<number>,
): Promise<(id: number) => ProductTranslations> {
  const rows = await selectInBatches(ids, (batch) =>
    queries.selectFrom('translation').selectAll().where('entity', '=', entity).where('entityId', 'in', batch),
  );
  const byRecord = groupBy(rows, ({ entityId }) => entityId);
  return (id) =>
    Object.fromEntries(
      (byRecord.get(id) ?? []).map(({ languageId, name, description }) => [
        languageId,
        { name, description: description ?? '' },
      ]),
    );
}

export async function removeTranslations(
  queries: Queries,
  entity: Translatable,
  ids: readonly number[],
): Promise<void> {
  for (const batch of batchesOf(ids))
    await queries
      .deleteFrom('translation')
      .where('entity', '=', entity)
      .where('entityId', 'in', batch)
      .execute();
}

export async function replaceTranslations(
  queries: Queries,
  entity: Translatable,
  records: readonly { id: number; translations: Record<string, string | ProductTranslations[string]> }[],
): Promise<void> {
  await removeTranslations(
    queries,
    entity,
    records.map(({ id }) => id),
  );
  const rows = records.flatMap(({ id: entityId, translations }) =>
    Object.entries(translations).map(([languageId, text]) => ({
      entity,
      entityId,
      languageId: Number(languageId),
      ...(typeof text === 'string' ? { name: text, description: '' } : text),
    })),
  );
  await insertAll(
    queries,
    'translation',
    rows.filter(({ name, description }) => name + description !== ''),
  );
}

export const namesOf = (translations: ProductTranslations) =>
  Object.fromEntries(Object.entries(translations).map(([id, { name }]) => [id, name]));

/** What is wrong with the languages of these translations, if anything. */
export async function languageProblem(
  queries: Queries,
  translations: readonly object[],
): Promise<string | null> {
  const keys = translations.flatMap((each) => Object.keys(each));
  if (keys.length === 0) return null;
  const languages = await queries.selectFrom('language').select('id').where('isDefault', '=', 0).execute();
  const unknown = keys.find((key) => !languages.some(({ id }) => id === Number(key)));
  return unknown === undefined ? null : t('There is no other language with the id {unknown}', { unknown });
}

/** The part of a record that is its name in other languages. */
export function translatedNames<Row extends StoredRecord & { translations: Record<string, string> }>(
  entity: Translatable,
): Part<Row> {
  return {
    fields: ['translations'],
    async load(queries, records) {
      const translationsOf = await loadTranslations(
        queries,
        entity,
        records.map(({ id }) => id),
      );
      // They come first, because the columns of an export and the fields of a change follow this order.
      return records.map((record) =>
        Object.assign({ translations: {} }, record, { translations: namesOf(translationsOf(record.id)) }),
      );
    },
    async save({ queries }, record) {
      const problem = await languageProblem(queries, [record.translations]);
      if (problem) throw invalidInput({ translations: problem });
      await replaceTranslations(queries, entity, [record]);
    },
    remove: ({ queries }, { id }) => removeTranslations(queries, entity, [id]),
  };
}
