import { nameKey } from '@varia/core/search/fold.ts';
import { batchesOf, insertAll, selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { groupBy } from '../../db/rows.ts';
import type { ProductFields } from '../../db/tables.ts';
import type { Change, Revision } from '../changes/store.ts';

/** A product's ordered lists, and the table that holds each. */
const links = [
  ['categoryIds', 'productCategory'],
  ['materialIds', 'productMaterial'],
  ['typeIds', 'productVariationType'],
  ['imageIds', 'productImage'],
] as const;

export type ProductRecord = ProductFields & Record<(typeof links)[number][0], number[]>;

export interface StoredProduct {
  id: number;
  updatedAt: string;
  record: ProductRecord;
}

export type ProductRevision = Revision<number, ProductRecord>;

export async function loadProducts(
  queries: Queries,
  column: 'id' | 'codeKey',
  keys: readonly (string | number)[],
): Promise<StoredProduct[]> {
  const rows = await selectInBatches(keys, (batch) =>
    queries.selectFrom('product').selectAll().where(column, 'in', batch),
  );
  const products = rows.map((row): StoredProduct => {
    const { id, updatedAt, codeKey: _key, version: _version, createdAt: _created, ...fields } = row;
    return {
      id,
      updatedAt,
      record: { ...fields, categoryIds: [], materialIds: [], typeIds: [], imageIds: [] },
    };
  });

  for (const [field, table] of links) {
    const linked = await selectInBatches(
      products.map(({ id }) => id),
      (ids) => queries.selectFrom(table).selectAll().where('productId', 'in', ids).orderBy('position'),
    );
    const byProduct = groupBy(linked, ({ productId }) => productId);
    for (const { id, record } of products)
      record[field] = (byProduct.get(id) ?? []).map(({ targetId }) => targetId);
  }
  return products;
}

/** The caller records the changes that this returns, and reindexes the products. */
export async function saveProducts(
  queries: Queries,
  revisions: readonly ProductRevision[],
): Promise<Change[]> {
  const updatedAt = new Date().toISOString();
  const columnsOf = (record: ProductRecord) => {
    const {
      categoryIds: _categories,
      materialIds: _materials,
      typeIds: _types,
      imageIds: _images,
      ...fields
    } = record;
    return { ...fields, codeKey: nameKey(fields.code), updatedAt };
  };
  const updates = revisions.filter(({ before }) => before !== null);
  const additions = revisions.filter(({ before }) => before === null);

  for (const { id, after } of updates) {
    await queries
      .updateTable('product')
      .set((eb) => ({ ...columnsOf(after), version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
  await insertAll(
    queries,
    'product',
    additions.map(({ id, after }) => ({ ...columnsOf(after), id, version: 1, createdAt: updatedAt })),
  );

  for (const [field, table] of links) {
    for (const ids of batchesOf(updates.map(({ id }) => id))) {
      await queries.deleteFrom(table).where('productId', 'in', ids).execute();
    }
    const rows = revisions.flatMap(({ id, after }) =>
      after[field].map((targetId, position) => ({ productId: id, targetId, position })),
    );
    await insertAll(queries, table, rows);
  }

  return revisions.map(({ id, before, after }) => ({
    entity: 'product',
    entityId: id,
    label: after.name,
    before,
    after,
  }));
}
