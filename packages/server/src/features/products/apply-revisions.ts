import { batchesOf } from '../../db/batches.ts';
import { isChange, recordChanges, type Change, type Write } from '../changes/store.ts';
import { reindexProducts } from '../listing/reindex.ts';
import { saveVariations, type VariationRevision } from '../variations/records.ts';
import { saveProducts, type ProductRevision } from './records.ts';

export interface Revisions {
  products?: readonly ProductRevision[];
  variations?: readonly VariationRevision[];
}

/**
 * The one way in which products and variations are written: it saves those that differ, raises versions,
 * reindexes, and records one set of changes, whose id it returns.
 */
export async function applyRevisions(
  { queries, dialect, author }: Write,
  revisions: Revisions,
  otherChanges: readonly Change[] = [],
): Promise<number | null> {
  const products = revisions.products?.filter(isChange) ?? [];
  const variations = revisions.variations?.filter(isChange) ?? [];
  const ids = [
    ...new Set([...products.map(({ id }) => id), ...variations.map(({ productId }) => productId)]),
  ];

  // Before the new products are there, which start at version 1.
  for (const batch of batchesOf(ids))
    await queries
      .updateTable('product')
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where('id', 'in', batch)
      .execute();
  await saveProducts(queries, products);
  await saveVariations(queries, variations);
  await reindexProducts(queries, dialect, ids);
  return recordChanges(queries, author, [
    ...otherChanges,
    ...products.map(({ id, ...sides }) => ({
      entity: 'product',
      entityId: id,
      productId: id,
      label: sides.after.name,
      ...sides,
    })),
    ...variations.map(({ id, ...sides }) => ({
      entity: 'variation',
      entityId: id,
      label: sides.after.sku,
      ...sides,
    })),
  ]);
}
