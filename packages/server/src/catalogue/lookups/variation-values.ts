import { firstFree, valueCodeOf } from '@varia/core/catalogue/codes.ts';
import type { variationTypes } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Write } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadIdSource } from '../../platform/db/ids.ts';
import { invalidInput, refuseIfUsed } from '../../platform/errors/refusals.ts';
import { relink } from '../../platform/records/relink.ts';
import {
  languageProblem,
  loadTranslations,
  namesOf,
  removeTranslations,
  replaceTranslations,
} from '../../platform/records/translations.ts';
import { newNamedRow } from '../stored/currencies.ts';
import { loadValueUsers } from '../stored/users.ts';
import { namedProducts } from './uses.ts';

export type VariationType = RowOf<typeof variationTypes>;
type Value = VariationType['values'][number];

export async function withValues(queries: Queries, types: VariationType[]): Promise<VariationType[]> {
  const rows = await selectInBatches(
    types.map(({ id }) => id),
    (ids) => queries.selectFrom('variationValue').selectAll().where('typeId', 'in', ids).orderBy('position'),
  );
  const translationsOf = await loadTranslations(
    queries,
    'variationValue',
    rows.map(({ id }) => id),
  );
  const byType = groupBy(rows, ({ typeId }) => typeId);
  return types.map((type) => ({
    ...type,
    values: (byType.get(type.id) ?? []).map(({ id, name, code, swatch, status }) => ({
      id,
      name,
      code,
      swatch,
      status,
      translations: namesOf(translationsOf(id)),
    })),
  }));
}

export async function removeValues(write: Write, values: readonly Value[]): Promise<void> {
  const { queries } = write;
  const users = await loadValueUsers(
    queries,
    values.flatMap(({ id }) => id ?? []),
  );
  for (const { id, name } of values) {
    if (id === null) continue;
    const products = await namedProducts(queries, [...(users.get(id) ?? [])]);
    refuseIfUsed(
      name,
      [
        {
          counted: (count: number) => t('{count, plural, one {# product} other {# products}}', { count }),
          names: products.map((product) => product.name),
        },
      ],
      t('Archive it instead, or merge it into another.'),
    );
    await removeTranslations(queries, 'variationValue', [id]);
    await queries.deleteFrom('variationValue').where('id', '=', id).execute();
  }
  await relink(write, 'variationValue', new Map(values.map(({ id }) => [id ?? 0, null])));
}

export async function saveValues(
  write: Write,
  { id: typeId, values }: VariationType,
  before: VariationType | null,
): Promise<void> {
  const { queries } = write;
  const unnamed = new Map(before?.values.map((value) => [value.id, value]));
  const stranger = values.findIndex(({ id }) => id !== null && !unnamed.delete(id));
  if (stranger >= 0)
    throw invalidInput({ [`values.${stranger}.id`]: t('The type has no such value, or it is named twice') });
  const problem = await languageProblem(
    queries,
    values.map(({ translations }) => translations),
  );
  if (problem) throw invalidInput({ values: problem });
  await removeValues(write, [...unnamed.values()]);

  const ids = await loadIdSource(queries);
  const codes = new Set(values.map(({ code }) => nameKey(code)));
  const saved = values.map((value) => {
    const code =
      value.code || firstFree(valueCodeOf(value.name), (candidate) => codes.has(nameKey(candidate))).code;
    codes.add(nameKey(code));
    return { ...value, code, id: value.id ?? ids.next('variationValue') };
  });
  await ids.save(queries);

  // Two values may swap names, so each gives up its own first. No real key starts with a space.
  for (const { id } of saved)
    await queries
      .updateTable('variationValue')
      .set({ nameKey: ` ${id}` })
      .where('id', '=', id)
      .execute();
  for (const [index, { id, name, code, swatch, status }] of saved.entries()) {
    const row = { ...newNamedRow(id, name), typeId, code, swatch, status, position: index + 1 };
    await queries
      .insertInto('variationValue')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
  }
  await replaceTranslations(queries, 'variationValue', saved);
}
