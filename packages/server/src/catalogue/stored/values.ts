import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import type { VariationType } from '@varia/core/pricing/variation.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { loadTranslator } from '../../platform/records/translations.ts';

interface HasValues {
  valueIds: string;
}

export function valueIdsOf({ valueIds }: HasValues): number[] {
  return valueIds === '' ? [] : valueIds.split(',').map(Number);
}

const selectValues = (queries: Queries, ids: readonly number[]) =>
  queries
    .selectFrom('variationValue as value')
    .innerJoin('variationType as type', 'type.id', 'typeId')
    .select([
      'value.id',
      'value.name',
      'code',
      'swatch',
      'position',
      'value.searchText',
      'typeId',
      'type.name as typeName',
    ])
    .where('value.id', 'in', ids);

export async function loadValuesById(queries: Queries, valueIds: Iterable<number>) {
  return byId(await selectInBatches(valueIds, (ids) => selectValues(queries, ids)));
}

export type Values = Awaited<ReturnType<typeof loadValuesById>>;

export function loadValues(queries: Queries, variations: readonly HasValues[]): Promise<Values> {
  const combinations = new Set(variations.map(({ valueIds }) => valueIds));
  combinations.delete('');
  return loadValuesById(queries, valueIdsOf({ valueIds: [...combinations].join() }));
}

export async function translateValues(
  queries: Queries,
  languageId: number | null,
  values: Values,
): Promise<Values> {
  const all = [...values.values()];
  const valueName = await loadTranslator(queries, languageId, 'variationValue', values.keys());
  const typeName = await loadTranslator(
    queries,
    languageId,
    'variationType',
    all.map(({ typeId }) => typeId),
  );
  return byId(
    all.map((value) => ({
      ...value,
      name: valueName(value),
      typeName: typeName({ id: value.typeId, name: value.typeName }),
    })),
  );
}

/** The types of one product's variations, in the product's order, each with the values that are in use. */
export function typesInUse(variations: readonly { valueIds: number[] }[], values: Values): VariationType[] {
  const ids = new Set<number>();
  for (const { valueIds } of variations) for (const id of valueIds) ids.add(id);
  const used = Array.from(ids, (id) => mustGet(values, id));
  return [...groupBy(used, ({ typeId }) => typeId)].map(([typeId, ofType]) => ({
    id: typeId,
    name: ofType[0]?.typeName ?? '',
    values: ofType
      .toSorted((a, b) => a.position - b.position)
      .map(({ id, name, code, swatch }) => ({ id, name, code, swatch })),
  }));
}
