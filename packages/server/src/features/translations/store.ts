import { selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { groupBy } from '../../db/rows.ts';
import type { Translatable } from '../../db/tables.ts';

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
  return ({ id, name }) => names.get(id) ?? name;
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
