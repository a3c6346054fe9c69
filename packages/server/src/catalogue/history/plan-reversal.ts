import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { loadMerges, type Merges } from '../../platform/changes/merges.ts';
import { isChange } from '../../platform/changes/store.ts';
import { batchesOf, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, fromJson } from '../../platform/db/rows.ts';
import { missingIds } from '../../platform/records/references.ts';
import { productReferences } from '../products/check-product.ts';
import { idsIn, loadProducts, type ProductRevision, type StoredProduct } from '../stored/products.ts';
import { loadStoredVariations, type StoredVariation, type VariationRevision } from '../stored/variations.ts';
import { followInProduct } from './follow-merges.ts';
import { reverseProduct, type Facts } from './reverse-product.ts';
import type { ChangeRecord } from './step-back.ts';

/**
 * What goes back whole or not at all. Undoing a bulk action takes each `record` by itself, undoing an import each
 * `product` with its variations, and a restore each `field`.
 */
type Unit = 'record' | 'product' | 'field';

interface Reversal {
  revisions: {
    products: ProductRevision[];
    variations: VariationRevision[];
    removed: { products: StoredProduct[]; variations: StoredVariation[] };
  };
  /** How many units go back. */
  undone: number;
  /** The ids of the change records that need no further undoing. */
  settled: number[];
  left: { productId: number; label: string; reason: string }[];
}

/** Which of the entries that these changes took away have been deleted since. */
async function loadDeleted(
  queries: Queries,
  changes: ChangeRecord[],
  merges: Merges,
): Promise<Facts['isDeleted']> {
  const earlier = changes.map(({ before }) =>
    fromJson<Partial<ProductFields> & { imageId?: number | null }>(before ?? '{}'),
  );
  const followed = earlier.map((fields) => followInProduct(fields, merges));
  const named = [
    ...productReferences.map(
      ([table, field]) => [table, followed.flatMap((fields) => idsIn(fields[field] ?? null))] as const,
    ),
    ['image', earlier.flatMap(({ imageId }) => imageId ?? [])] as const,
    ['language', followed.flatMap(({ translations = {} }) => Object.keys(translations).map(Number))] as const,
  ];
  const deleted = new Set<string>();
  for (const [table, ids] of named)
    for (const id of await missingIds(queries, table, ids)) deleted.add(`${table} ${id}`);
  return (table, id) => deleted.has(`${table} ${id}`);
}

async function loadUsedVariations(queries: Queries): Promise<Set<string>> {
  const rows = await queries
    .selectFrom('bundlePart')
    .select('variationId')
    .union(queries.selectFrom('agreedPrice').select('variationId'))
    .execute();
  return new Set(rows.map(({ variationId }) => variationId));
}

async function loadUndoableSets(queries: Queries, since: number): Promise<Set<number>> {
  const rows = await queries
    .selectFrom('changeSet')
    .select('id')
    .where('id', '>', since)
    .where('canUndo', '=', 1)
    .union(queries.selectFrom('importRun').select('id').where('id', '>', since).where('undoneAt', 'is', null))
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** Adds to the plan what its unit lets through of one product's reversal. */
function take(
  plan: Reversal,
  unit: Unit,
  stored: StoredProduct,
  changes: ChangeRecord[],
  { product, isRemoved, variations, removed, obstacles }: Awaited<ReturnType<typeof reverseProduct>>,
): void {
  const { id: productId, record } = stored;
  const [first] = obstacles;
  if (unit === 'product' && first)
    return void plan.left.push({ productId, label: record.name, reason: first.ofProduct ?? first.reason });
  const labels = new Map(changes.map(({ entityId, label }) => [entityId, label]));
  const held = new Set<string>();
  for (const { id, reason } of obstacles) {
    if (!held.has(String(id)))
      plan.left.push({ productId, label: labels.get(String(id)) ?? record.name, reason });
    if (unit === 'record') held.add(String(id));
  }
  const goes = (revision: ProductRevision | VariationRevision) =>
    isChange(revision) && !held.has(String(revision.id));
  const products = [product].filter(goes);
  const revised = variations.filter(goes);
  const count = products.length + revised.length + removed.length;
  plan.revisions.products.push(...products);
  plan.revisions.variations.push(...revised);
  plan.revisions.removed.variations.push(...removed);
  if (isRemoved) plan.revisions.removed.products.push(stored);
  plan.undone += unit === 'product' ? Math.min(1, count) : count;
  for (const { id, entityId } of changes) if (!held.has(entityId)) plan.settled.push(id);
}

/**
 * The one way back through history. `changes` are those to reverse, oldest first, and `since` is the set that is
 * undone or restored to. Entries that have been merged since are followed. Nothing is written.
 */
export async function planReversal(
  queries: Queries,
  { changes, since, unit }: { changes: readonly ChangeRecord[]; since: number; unit: Unit },
): Promise<Reversal> {
  const plan: Reversal = {
    revisions: { products: [], variations: [], removed: { products: [], variations: [] } },
    undone: 0,
    settled: [],
    left: [],
  };
  const byProduct = groupBy(
    changes.filter(({ productId }) => productId !== null),
    ({ productId }) => productId ?? 0,
  );
  const isRestore = unit === 'field';
  const merges = await loadMerges(queries, since);
  const used = unit === 'product' ? await loadUsedVariations(queries) : new Set<string>();
  const undoable = await loadUndoableSets(queries, since);
  for (const ids of batchesOf([...byProduct.keys()].toSorted((a, b) => a - b))) {
    const products = byId(await loadProducts(queries, 'id', ids));
    const variations = groupBy(
      await loadStoredVariations(queries, 'productId', ids),
      ({ productId }) => productId,
    );
    const later = await selectInBatches(isRestore ? [] : ids, (batch) =>
      queries
        .selectFrom('changeRecord')
        .select(['changeSetId', 'entityId', 'before', 'after'])
        .where('productId', 'in', batch)
        .where('changeSetId', '>', since)
        .orderBy('id'),
    );
    const isDeleted = await loadDeleted(
      queries,
      ids.flatMap((id) => byProduct.get(id) ?? []),
      merges,
    );
    const facts = {
      since,
      isRestore,
      merges,
      used,
      isDeleted,
      unsettled: new Set(
        later.filter(({ changeSetId }) => undoable.has(changeSetId)).map(({ entityId }) => entityId),
      ),
      laterChanges: groupBy(later, ({ entityId }) => entityId),
    };
    for (const id of ids) {
      const product = products.get(id);
      const own = byProduct.get(id) ?? [];
      if (product)
        take(
          plan,
          unit,
          product,
          own,
          await reverseProduct(queries, product, variations.get(id) ?? [], own, facts),
        );
      else if (unit === 'record')
        for (const { label } of own)
          plan.left.push({ productId: id, label, reason: t('It has been deleted') });
    }
  }
  return plan;
}
