import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Revision } from '../../platform/changes/store.ts';
import { batchesOf, insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { notFound } from '../../platform/errors/refusals.ts';
import { loadTranslations, replaceTranslations } from '../../platform/records/translations.ts';

/** A product's ordered lists, and the table that holds each. */
export const productLinks = [
  ['categoryIds', 'productCategory'],
  ['materialIds', 'productMaterial'],
  ['tagIds', 'productTag'],
  ['typeIds', 'productVariationType'],
  ['imageIds', 'productImage'],
] as const;

/** The fields that refer to a lookup. Checks, filters, merging and the in-use rule all follow this table. */
export const productLookups = [
  ['category', 'categoryIds'],
  ['material', 'materialIds'],
  ['tag', 'tagIds'],
  ['variationType', 'typeIds'],
  ['unit', 'unitId'],
  ['segment', 'segmentId'],
  ['source', 'sourceId'],
  ['supplier', 'supplierId'],
  ['template', 'templateId'],
  ['customer', 'exclusiveCustomerId'],
] as const;

export const idsIn = (field: number[] | number | null): number[] => [field ?? []].flat();

export interface StoredProduct {
  id: number;
  version: number;
  updatedAt: string;
  record: ProductFields;
}

export type ProductRevision = Revision<number, ProductFields>;

export const revised = ({ id, record }: StoredProduct, changes: Partial<ProductFields>): ProductRevision => ({
  id,
  before: record,
  after: { ...record, ...changes },
});

export async function loadProducts(
  queries: Queries,
  column: 'id' | 'codeKey',
  keys: Iterable<string | number>,
): Promise<StoredProduct[]> {
  const rows = await selectInBatches(keys, (batch) =>
    queries.selectFrom('product').selectAll().where(column, 'in', batch).orderBy('id'),
  );
  const ids = rows.map(({ id }) => id);
  const translationsOf = await loadTranslations(queries, 'product', ids);
  const products = rows.map(
    ({ id, version, updatedAt, codeKey: _key, createdAt: _created, ...columns }): StoredProduct => ({
      id,
      version,
      updatedAt,
      record: {
        ...columns,
        isExclusive: columns.isExclusive === 1,
        attributes: fromJson(columns.attributes),
        leftOut: fromJson(columns.leftOut),
        translations: translationsOf(id),
        categoryIds: [],
        materialIds: [],
        tagIds: [],
        typeIds: [],
        imageIds: [],
      },
    }),
  );

  for (const [field, table] of productLinks) {
    const linked = await selectInBatches(ids, (batch) =>
      queries.selectFrom(table).selectAll().where('productId', 'in', batch).orderBy('position'),
    );
    const byProduct = groupBy(linked, ({ productId }) => productId);
    for (const { id, record } of products)
      record[field] = (byProduct.get(id) ?? []).map(({ targetId }) => targetId);
  }
  return products;
}

export async function loadProduct(queries: Queries, id: number): Promise<StoredProduct> {
  const [product] = await loadProducts(queries, 'id', [id]);
  if (!product) throw notFound(t('There is no product with the id {id}.', { id }));
  return product;
}

function columnsOf(record: ProductFields, updatedAt: string) {
  const {
    categoryIds: _a,
    materialIds: _b,
    tagIds: _c,
    typeIds: _d,
    imageIds: _e,
    translations: _f,
    ...fields
  } = record;
  return {
    ...fields,
    codeKey: nameKey(fields.code),
    isExclusive: fields.isExclusive ? (1 as const) : (0 as const),
    attributes: JSON.stringify(fields.attributes),
    leftOut: JSON.stringify(fields.leftOut),
    updatedAt,
  };
}

/** For `applyRevisions` alone, which does the rest. */
export async function saveProducts(queries: Queries, revisions: readonly ProductRevision[]): Promise<void> {
  const now = new Date().toISOString();
  for (const { id, before, after } of revisions)
    if (before)
      await queries.updateTable('product').set(columnsOf(after, now)).where('id', '=', id).execute();
  const additions = revisions.filter(({ before }) => before === null);
  await insertAll(
    queries,
    'product',
    additions.map(({ id, after }) => ({ ...columnsOf(after, now), id, version: 1, createdAt: now })),
  );

  for (const [field, table] of productLinks) {
    const changed = revisions.filter(
      ({ before, after }) => String(before?.[field] ?? []) !== String(after[field]),
    );
    for (const ids of batchesOf(changed.flatMap(({ id, before }) => (before ? id : []))))
      await queries.deleteFrom(table).where('productId', 'in', ids).execute();
    await insertAll(
      queries,
      table,
      changed.flatMap(({ id, after }) =>
        after[field].map((targetId, position) => ({ productId: id, targetId, position })),
      ),
    );
  }
  const translated = revisions.filter(
    ({ before, after }) => JSON.stringify(before?.translations ?? {}) !== JSON.stringify(after.translations),
  );
  await replaceTranslations(
    queries,
    'product',
    translated.map(({ id, after }) => ({ id, translations: after.translations })),
  );
}
