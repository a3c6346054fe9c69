import { isChange, recordChanges, type Change, type Write } from '../../platform/changes/store.ts';
import { batchesOf, filterInTurns } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { relink } from '../../platform/records/relink.ts';
import { removeTranslations } from '../../platform/records/translations.ts';
import { reindexPrices, reindexProducts } from '../listing/reindex.ts';
import { productRules, variationRules } from '../stored/change-rules.ts';
import { productLinks, type ProductRevision, saveProducts, type StoredProduct } from '../stored/products.ts';
import {
  isOfPrices,
  isRepricing,
  saveVariations,
  type StoredVariation,
  type VariationRevision,
} from '../stored/variations.ts';

export interface Revisions {
  products?: readonly ProductRevision[];
  variations?: readonly VariationRevision[];
  /** Nothing may refer to these, and a product's variations must be among them. */
  removed?: { products: readonly StoredProduct[]; variations: readonly StoredVariation[] };
}

async function remove(
  queries: Queries,
  { products, variations }: NonNullable<Revisions['removed']>,
): Promise<void> {
  for (const ids of batchesOf(variations.map(({ id }) => id)))
    await queries.deleteFrom('variation').where('id', 'in', ids).execute();
  for (const ids of batchesOf(products.map(({ id }) => id))) {
    for (const [, table] of productLinks)
      await queries.deleteFrom(table).where('productId', 'in', ids).execute();
    await removeTranslations(queries, 'product', ids);
    await queries.deleteFrom('product').where('id', 'in', ids).execute();
  }
}

const productChange = (id: number, label: string, before: object | null, after: object | null): Change => ({
  entity: 'product',
  rules: productRules,
  entityId: id,
  productId: id,
  label,
  before,
  after,
});

const variationChange = (
  { id, productId }: { id: string; productId: number },
  label: string,
  before: object | null,
  after: object | null,
): Change => ({ entity: 'variation', rules: variationRules, entityId: id, productId, label, before, after });

/**
 * The one way in which products and variations are written: it saves those that differ, raises versions,
 * reindexes, and records one set of changes, whose id it returns.
 */
export async function applyRevisions(
  { queries, dialect, author, onProgress }: Write,
  { removed = { products: [], variations: [] }, ...revisions }: Revisions,
  otherChanges: readonly Change[] = [],
): Promise<number | null> {
  const products = await filterInTurns(revisions.products ?? [], isChange);
  const variations = await filterInTurns(revisions.variations ?? [], isChange);
  const ids = [
    ...new Set([
      ...[...products, ...removed.products].map(({ id }) => id),
      ...[...variations, ...removed.variations].map(({ productId }) => productId),
    ]),
  ];
  const changes = [
    ...otherChanges,
    ...products.map(({ id, before, after }) => productChange(id, after.name, before, after)),
    ...variations.map((variation) =>
      variationChange(variation, variation.after.sku, variation.before, variation.after),
    ),
    ...removed.products.map(({ id, record }) => productChange(id, record.name, record, null)),
    ...removed.variations.map((variation) =>
      variationChange(variation, variation.record.sku, variation.record, null),
    ),
  ];
  // Saving, indexing and logging take about as long as each other.
  let share = 0;
  const advance = (total: number) => (count: number) => onProgress?.((share += count / total / 3));

  // Before the new products are there, which start at version 1.
  for (const batch of batchesOf(ids))
    await queries
      .updateTable('product')
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where('id', 'in', batch)
      .execute();
  await remove(queries, removed);
  await relink(
    { queries, dialect, author },
    'product',
    new Map(removed.products.map(({ id }) => [id, null])),
  );
  await saveProducts(queries, products);
  await saveVariations(queries, variations, advance(variations.length));
  const notRepricings = await filterInTurns(variations, (variation) => !isRepricing(variation));
  // A repricing is of prices too, so only the others need asking.
  const keepsTexts = products.length + removed.variations.length === 0 && notRepricings.every(isOfPrices);
  if (keepsTexts && notRepricings.length === 0) await reindexPrices(queries, ids);
  else await reindexProducts(queries, dialect, ids, { keepsTexts, onIndexed: advance(ids.length) });
  return recordChanges(queries, author, changes, advance(changes.length));
}
