import { isDeepStrictEqual } from 'node:util';
import type { OutputOf } from '@varia/core/api/endpoint.ts';
import type { undoChangeSet } from '@varia/core/api/endpoints/history.ts';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { byId, fromJson } from '../../db/rows.ts';
import type { Tables } from '../../db/tables.ts';
import { conflict, notFound } from '../../http/errors.ts';
import { labelOf } from '../changes/describe.ts';
import type { Write } from '../changes/store.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { missingIds, productReferences } from '../products/check-product.ts';
import { idsIn, loadProducts, revised } from '../products/records.ts';
import { loadStoredVariations, revisedVariation, type VariationRecord } from '../variations/records.ts';

type Outcome = OutputOf<typeof undoChangeSet>;
type ChangeRecord = Tables['changeRecord'];

const DELETED = 'What it had before has been deleted';

/** Pairs each change with its record, unless a field that it changed no longer holds what it left there. */
function untouched<Stored extends { record: object }>(
  changes: ChangeRecord[],
  find: (id: string) => Stored | undefined,
  leave: (change: ChangeRecord, reason: string) => void,
) {
  return changes.flatMap((change) => {
    const stored = find(change.entityId);
    const now = new Map<string, unknown>(Object.entries(stored?.record ?? {}));
    const edited = Object.entries(fromJson<object>(change.after ?? '{}')).find(
      ([field, value]) => !isDeepStrictEqual(now.get(field), value),
    );
    if (stored && !edited) return { change, stored };
    leave(change, stored && edited ? `${labelOf(edited[0])} has been edited since` : 'It has been deleted');
    return [];
  });
}

export async function undo(write: Write, { id }: { id: number }): Promise<Outcome> {
  const { queries } = write;
  const set = await queries.selectFrom('changeSet').select('canUndo').where('id', '=', id).executeTakeFirst();
  if (!set) throw notFound(`set of changes with the id ${id}`);
  if (!set.canUndo) throw conflict('cannot_undo', 'This has been undone already, or was not a bulk action.');

  const changes = await queries
    .selectFrom('changeRecord')
    .selectAll()
    .where('changeSetId', '=', id)
    .orderBy('id')
    .execute();
  const [ofProducts, ofVariations] = [
    changes.filter(({ entity }) => entity === 'product'),
    changes.filter(({ entity }) => entity === 'variation'),
  ];
  const storedProducts = byId(
    await loadProducts(
      queries,
      'id',
      ofProducts.map(({ entityId }) => Number(entityId)),
    ),
  );
  const storedVariations = byId(
    await loadStoredVariations(
      queries,
      'id',
      ofVariations.map(({ entityId }) => entityId),
    ),
  );
  const left: Outcome['left'] = [];
  const leave = ({ productId, label }: ChangeRecord, reason: string) =>
    void left.push({ productId: productId ?? 0, label, reason });

  let products = untouched(ofProducts, (key) => storedProducts.get(Number(key)), leave).map(
    ({ change, stored }) => ({
      change,
      ...revised(stored, fromJson<Partial<ProductFields>>(change.before ?? '{}')),
    }),
  );
  for (const [table, field] of productReferences) {
    const lost = new Set(
      await missingIds(
        queries,
        table,
        products.flatMap(({ after }) => idsIn(after[field])),
      ),
    );
    const isPossible = ({ after }: (typeof products)[number]) =>
      !idsIn(after[field]).some((each) => lost.has(each));
    for (const product of products) if (!isPossible(product)) leave(product.change, DELETED);
    products = products.filter(isPossible);
  }

  // An amount means something else once its currency has changed.
  const relabelled = await queries
    .selectFrom('changeRecord')
    .select('entityId')
    .where('changeSetId', '>', id)
    .where('entity', '=', 'variation')
    .where('before', 'like', '%"currency":%')
    .execute();
  const relabelledIds = new Set(relabelled.map(({ entityId }) => entityId));
  const isRelabelled = ({ entityId, after }: ChangeRecord) =>
    relabelledIds.has(entityId) && 'price' in fromJson<object>(after ?? '{}');
  for (const change of ofVariations.filter(isRelabelled)) leave(change, 'Currency has been edited since');

  let variations = untouched(
    ofVariations.filter((change) => !isRelabelled(change)),
    (key) => storedVariations.get(key),
    leave,
  ).map(({ change, stored }) => ({
    change,
    ...revisedVariation(stored, fromJson<Partial<VariationRecord>>(change.before ?? '{}')),
  }));
  const lostImages = new Set<number | null>(
    await missingIds(
      queries,
      'image',
      variations.flatMap(({ after }) => after.imageId ?? []),
    ),
  );
  for (const { change, after } of variations) if (lostImages.has(after.imageId)) leave(change, DELETED);
  variations = variations.filter(({ after }) => !lostImages.has(after.imageId));

  await applyRevisions(write, { products, variations });
  await queries.updateTable('changeSet').set({ canUndo: 0 }).where('id', '=', id).execute();
  return { undone: products.length + variations.length, left };
}
