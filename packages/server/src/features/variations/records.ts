import { amountFromMillionths, measureFromMillionths } from '@varia/core/money/millionths.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { searchText } from '@varia/core/search/terms.ts';
import { batchesOf, insertAll, selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import type { VariationFields } from '../../db/tables.ts';
import type { Change, Revision } from '../changes/store.ts';
import { valueIdsOf } from './values.ts';

export interface StoredVariation {
  id: string;
  record: VariationFields;
}

export type VariationRevision = Revision<string, VariationFields>;

export async function loadStoredVariations(
  queries: Queries,
  productIds: readonly number[],
): Promise<StoredVariation[]> {
  const rows = await selectInBatches(productIds, (ids) =>
    queries
      .selectFrom('variation')
      .selectAll()
      .where('productId', 'in', ids)
      .orderBy('productId')
      .orderBy('position'),
  );
  return rows.map((row) => {
    const {
      id,
      skuKey: _key,
      searchText: _text,
      version: _version,
      createdAt: _created,
      updatedAt: _updated,
      ...record
    } = row;
    return { id, record };
  });
}

/** Amounts and measures as people write them, for the change record. */
function readable(fields: VariationFields) {
  const amount = (value: number | null) => (value === null ? null : amountFromMillionths(value, 0));
  const measure = (value: number | null) => (value === null ? null : measureFromMillionths(value));
  return {
    ...fields,
    valueIds: valueIdsOf(fields),
    price: amount(fields.price),
    cost: amount(fields.cost),
    lengthCm: measure(fields.lengthCm),
    widthCm: measure(fields.widthCm),
    heightCm: measure(fields.heightCm),
    netWeightKg: measure(fields.netWeightKg),
  };
}

/** The caller records the changes that this returns, and reindexes the products. */
export async function saveVariations(
  queries: Queries,
  revisions: readonly VariationRevision[],
): Promise<Change[]> {
  const updatedAt = new Date().toISOString();
  const columnsOf = (fields: VariationFields) => ({
    ...fields,
    skuKey: nameKey(fields.sku),
    searchText: searchText([fields.sku, fields.barcode]),
    updatedAt,
  });
  const updates = revisions.filter(({ before }) => before !== null);

  // Two variations may swap SKUs, so each gives up its own first. No real key starts with a space.
  for (const { id, before, after } of updates) {
    if (before?.sku === after.sku) continue;
    await queries
      .updateTable('variation')
      .set({ skuKey: ` ${id}` })
      .where('id', '=', id)
      .execute();
  }
  for (const { id, after } of updates) {
    await queries
      .updateTable('variation')
      .set((eb) => ({ ...columnsOf(after), version: eb('version', '+', 1) }))
      .where('id', '=', id)
      .execute();
  }
  for (const batch of batchesOf(revisions.filter(({ before }) => before === null))) {
    await insertAll(
      queries,
      'variation',
      batch.map(({ id, after }) => ({ ...columnsOf(after), id, version: 1, createdAt: updatedAt })),
    );
  }

  return revisions.map(({ id, before, after }) => ({
    entity: 'variation',
    entityId: id,
    label: after.sku,
    before: before && readable(before),
    after: readable(after),
  }));
}
