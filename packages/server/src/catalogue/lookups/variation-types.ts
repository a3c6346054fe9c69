import { variationTypes } from '@varia/core/contract/lookups.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { sql } from 'kysely';
import { type Feed, type Touch } from '../../platform/changes/feed-entries.ts';
import { recordMerges } from '../../platform/changes/merges.ts';
import { catalogueRules, type Write } from '../../platform/changes/store.ts';
import { batchesOf, selectInBatches } from '../../platform/db/batches.ts';
import { conflict, invalidInput, notFound } from '../../platform/errors/refusals.ts';
import { updateRecord } from '../../platform/records/edit.ts';
import { relink } from '../../platform/records/relink.ts';
import { loadRecord } from '../../platform/records/rows.ts';
import { translatedNames } from '../../platform/records/translations.ts';
import { reindexProducts } from '../listing/reindex.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { editedIds, moveWithVariations } from '../stored/change-rules.ts';
import { loadProducts, revised } from '../stored/products.ts';
import { productIdsWith, productIdsWithValues } from '../stored/users.ts';
import { loadStoredVariations, revisedVariation } from '../stored/variations.ts';
import { defineLookup } from './lookup.ts';
import { templateLookup } from './templates.ts';
import { productsUsing, touchProducts, usedBy } from './uses.ts';
import { removeValues, saveValues, withValues, type VariationType } from './variation-values.ts';

const replaced = (ids: number[], heirs: ReadonlyMap<number | null, number | null | undefined>) => [
  ...new Set(ids.map((id) => heirs.get(id) ?? id)),
];

/** Gives variations other values, and their products another type, unless two of a product would become the same. */
async function moveValues(
  write: Write,
  heirs: Map<number | null, number | null | undefined>,
  type?: { from: number; into: number },
): Promise<void> {
  const { queries } = write;
  const users = await productIdsWithValues(
    queries,
    [...heirs.keys()].filter((id) => id !== null),
  );
  const ids = [...users, ...(type ? await productIdsWith(queries, 'variationType', type.from) : [])];
  const products = (await loadProducts(queries, 'id', ids)).map((product) => {
    const { name, typeIds, leftOut } = product.record;
    const next = replaced(typeIds, new Map(type && [[type.from, type.into]]));
    if (next.length < typeIds.length)
      throw conflict(
        'cannot_merge',
        t('“{name}” has both of these types. Remove one from it first.', { name }),
      );
    return revised(product, { typeIds: next, leftOut: leftOut.map((set) => replaced(set, heirs)) });
  });
  const variations = (await loadStoredVariations(queries, 'productId', ids)).map((variation) =>
    revisedVariation(variation, { valueIds: replaced(variation.record.valueIds, heirs) }),
  );
  const active = variations.filter(({ after }) => after.status === 'active');
  for (const [first, second] of groupBy(
    active,
    ({ productId, after }) => `${productId} ${after.valueIds.join()}`,
  ).values()) {
    if (first && second)
      throw conflict(
        'cannot_merge',
        t('{sku} and {otherSku} would become the same variation. Archive one of them first.', {
          sku: first.after.sku,
          otherSku: second.after.sku,
        }),
      );
  }
  await applyRevisions(write, { products, variations });
  const pairs = [...heirs].flatMap(([from, into]) => (from && into ? [[from, into] as const] : []));
  await recordMerges(queries, 'variationValue', pairs);
  await relink(write, 'variationValue', new Map(pairs));
}

/** Values of the same name become one. The others are added to the remaining type. */
async function moveType(write: Write, from: VariationType, into: VariationType): Promise<void> {
  const twinIn = ({ values }: VariationType, name: string) =>
    values.find((value) => nameKey(value.name) === nameKey(name));
  const added = from.values
    .filter(({ name }) => !twinIn(into, name))
    .map((value) => ({
      ...value,
      id: null,
      code: into.values.some(({ code }) => nameKey(code) === nameKey(value.code)) ? '' : value.code,
    }));
  if (into.values.length + added.length > limits.valuesPerType)
    throw conflict(
      'cannot_merge',
      t('Together they have more than the {valuesPerType} values that a type can have.', {
        valuesPerType: formatNumber(limits.valuesPerType),
      }),
    );
  const grown = await updateRecord(write, variationTypeLookup, into, { values: [...into.values, ...added] });
  await moveValues(write, new Map(from.values.map(({ id, name }) => [id, twinIn(grown, name)?.id])), {
    from: from.id,
    into: into.id,
  });
}

/** It goes by the values, since an archived variation may have a type that its product no longer has. */
async function shownByItsValues(feed: Feed, changes: readonly Touch[]): Promise<void> {
  const values = await selectInBatches(editedIds(changes), (ids) =>
    feed.queries.selectFrom('variationValue').select('id').where('typeId', 'in', ids),
  );
  const users = await productIdsWithValues(
    feed.queries,
    values.map(({ id }) => id),
  );
  for (const ids of batchesOf(users))
    await moveWithVariations(feed, sql`select id from product where id in (${sql.join(ids)})`);
}

export const variationTypeLookup = defineLookup<VariationType>({
  resource: variationTypes,
  table: 'variationType',
  rules: { ...catalogueRules, feed: [shownByItsValues] },
  aliasesOf: ({ values }) => values.map(({ name }) => name),
  parts: [
    translatedNames('variationType'),
    {
      fields: ['values'],
      load: withValues,
      save: saveValues,
      remove: (write, { values }) => removeValues(write, values),
    },
  ],
  async follow({ queries, dialect }, entry, before) {
    const wordsOf = ({ name, translations }: VariationType['values'][number]) =>
      JSON.stringify([name, translations]);
    const old = new Map(before.values.map((value) => [value.id, wordsOf(value)]));
    const renamed = entry.values.flatMap((value) =>
      value.id !== null && old.has(value.id) && old.get(value.id) !== wordsOf(value) ? value.id : [],
    );
    if (renamed.length > 0 || entry.name !== before.name)
      await touchProducts(
        queries,
        await productIdsWithValues(
          queries,
          entry.values.flatMap(({ id }) => id ?? []),
        ),
      );
    await reindexProducts(queries, dialect, await productIdsWithValues(queries, renamed));
  },
  uses: [
    { users: productsUsing('variationType'), move: moveType },
    usedBy(templateLookup, ({ typeIds }, from: VariationType, into) =>
      typeIds.includes(from.id) ? { typeIds: replaced(typeIds, new Map([[from.id, into.id]])) } : null,
    ),
  ],
});

export async function mergeValue(
  write: Write,
  { id, intoId }: { id: number; intoId: number },
): Promise<VariationType> {
  const value = await write.queries
    .selectFrom('variationValue')
    .select('typeId')
    .where('id', '=', id)
    .executeTakeFirst();
  if (!value) throw notFound(t('There is no variation value with the id {id}.', { id }));
  const type = await loadRecord(write.queries, variationTypeLookup, value.typeId);
  const values = type.values.filter((other) => other.id !== id);
  if (!values.some((other) => other.id === intoId))
    throw invalidInput({ intoId: t('Choose another value of {name}', { name: type.name }) });
  await moveValues(write, new Map([[id, intoId]]));
  return updateRecord(write, variationTypeLookup, type, { values });
}
