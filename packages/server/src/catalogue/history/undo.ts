import type { undoChangeSet } from '@varia/core/contract/history.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Write } from '../../platform/changes/store.ts';
import { batchesOf, selectInBatches } from '../../platform/db/batches.ts';
import { conflict, notFound } from '../../platform/errors/refusals.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { planReversal } from './plan-reversal.ts';

type Outcome = OutputOf<typeof undoChangeSet>;

/** Undoes what can be undone of a set. Another try takes up only what this one has left. */
export async function undoSet(write: Write, id: number, unit: 'record' | 'product'): Promise<Outcome> {
  const { queries } = write;
  const logIds = await queries
    .selectFrom('changeRecord')
    .select('id')
    .where('changeSetId', '=', id)
    .orderBy('id')
    .execute();
  // A set may have a record for every variation, and other requests get their turn between batches.
  const changes = await selectInBatches(
    logIds.map((row) => row.id),
    (ids) =>
      queries
        .selectFrom('changeRecord')
        .select(['id', 'entity', 'entityId', 'productId', 'label', 'before', 'after'])
        .where('id', 'in', ids)
        .where('isUndone', '=', 0)
        .orderBy('id'),
  );
  const { revisions, undone, settled, left } = await planReversal(queries, { changes, since: id, unit });
  await applyRevisions(write, revisions);
  for (const ids of batchesOf(left.length > 0 ? settled : []))
    await queries.updateTable('changeRecord').set({ isUndone: 1 }).where('id', 'in', ids).execute();
  return { undone, left };
}

/** `afterUpsert` removes the lookups' entries that an upsert has added. */
export async function undo(write: Write, id: number, afterUpsert?: () => Promise<unknown>): Promise<Outcome> {
  const { queries } = write;
  const set = await queries
    .selectFrom('changeSet')
    .select(['canUndo', 'action'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!set)
    throw notFound(
      t('There is no set of changes with the id {id}.', { id }),
      t('A product’s history lists those that can be undone.'),
    );
  if (!set.canUndo)
    throw conflict('cannot_undo', t('This has been undone already, or was not a bulk action.'));
  const outcome = await undoSet(write, id, set.action === 'upsert' ? 'product' : 'record');
  if (set.action === 'upsert') await afterUpsert?.();
  // While records are left, it can be tried again once what holds them has been undone.
  if (outcome.left.length === 0)
    await queries.updateTable('changeSet').set({ canUndo: 0 }).where('id', '=', id).execute();
  return outcome;
}
