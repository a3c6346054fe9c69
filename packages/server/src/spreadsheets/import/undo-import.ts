import type { undoImport as endpoint } from '@varia/core/contract/imports.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import type { StaffPermissions } from '@varia/core/platform/api/permissions.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { undo, undoSet } from '../../catalogue/history/undo.ts';
import { deleteUnusedImage } from '../../catalogue/images/library.ts';
import { removeImageFiles } from '../../catalogue/images/store.ts';
import { deleteUnusedEntry, type Lookup } from '../../catalogue/lookups/lookup.ts';
import { variationTypeLookup } from '../../catalogue/lookups/variation-types.ts';
import { loadValueUsers } from '../../catalogue/stored/users.ts';
import { catalogueRules, recordChanges, type Change, type Write } from '../../platform/changes/store.ts';
import type { KeepAnswer } from '../../platform/db/once.ts';
import { conflict, notFound } from '../../platform/errors/refusals.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import type { Report } from '../../platform/jobs/task-context.ts';
import { relink } from '../../platform/records/relink.ts';
import { refreshColumns } from '../../platform/records/rows.ts';
import { removeTranslations } from '../../platform/records/translations.ts';

async function deleteValue(write: Write, id: number, label: string): Promise<Change | null> {
  const { queries } = write;
  const deleted = await queries
    .deleteFrom('variationValue')
    .where('id', '=', id)
    .returning('typeId')
    .executeTakeFirst();
  if (!deleted) return null;
  await refreshColumns(queries, variationTypeLookup, [deleted.typeId]);
  await removeTranslations(queries, 'variationValue', [id]);
  await relink(write, 'variationValue', new Map([[id, null]]));
  return {
    entity: 'variationValue',
    rules: catalogueRules,
    entityId: id,
    label,
    before: { name: label },
    after: null,
  };
}

/** Removes what the import added beside products, unless it is in use or has been edited. Returns the images' files. */
async function removeAdded(
  write: Write,
  added: { entity: string; entityId: string; label: string }[],
  lookups: readonly Lookup[],
): Promise<string[]> {
  const { queries } = write;
  const changes: (Change | null)[] = [];
  const fileNames: string[] = [];
  const valueUsers = await loadValueUsers(
    queries,
    added.flatMap(({ entity, entityId }) => (entity === 'variationValue' ? Number(entityId) : [])),
  );
  for (const { entity, entityId, label } of added.toReversed()) {
    const id = Number(entityId);
    const lookup = lookups.find(({ table }) => table === entity);
    try {
      if (entity === 'image') {
        const { change, fileName } = await deleteUnusedImage(queries, id);
        changes.push(change);
        fileNames.push(fileName);
      } else if (!lookup) changes.push(valueUsers.has(id) ? null : await deleteValue(write, id, label));
      else if (
        await queries
          .selectFrom(lookup.table)
          .select('id')
          .where('id', '=', id)
          .where('version', '=', 1)
          .executeTakeFirst()
      )
        changes.push(await deleteUnusedEntry(write, lookup, id));
    } catch (error) {
      // It is in use, or gone already.
      if (!(error instanceof ApiError)) throw error;
    }
  }
  await recordChanges(
    queries,
    write.author,
    changes.filter((change) => change !== null),
  );
  return fileNames;
}

export interface UndoRequest {
  id: number;
  actor: string;
  permissions?: StaffPermissions;
  /** All of them, with all of their uses. */
  lookups: readonly Lookup[];
  keepAnswer?: KeepAnswer<OutputOf<typeof endpoint>>;
}

export async function undoImport(
  { database, files }: Installation,
  { id, actor, permissions, lookups, keepAnswer }: UndoRequest,
  report: Report,
): Promise<OutputOf<typeof endpoint>> {
  const { fileNames, ...outcome } = await database.write(async (queries) => {
    const run = await queries
      .selectFrom('changeSet')
      .leftJoin('importRun', 'importRun.id', 'changeSet.id')
      .select(['action', 'canUndo', 'fileName', 'undoneAt'])
      .where('changeSet.id', '=', id)
      .executeTakeFirst();
    const isUpsert = run?.action === 'upsert';
    if (!run || (run.action !== 'import' && !isUpsert))
      throw notFound(
        t('There is no import with the number {id}.', { id }),
        t('The Import screen lists the earlier ones.'),
      );
    if (isUpsert ? !run.canUndo : run.undoneAt !== null)
      throw conflict('cannot_undo', t('This import has been undone already.'));
    report(t('Comparing with the catalogue'));
    const write: Write = {
      queries,
      dialect: database.dialect,
      author: {
        actor,
        permissions,
        action: isUpsert ? 'undo' : 'undoImport',
        fileName: run.fileName ?? undefined,
      },
      onProgress: (share) => report(t('Undoing'), share),
    };
    const { undone, left } = isUpsert ? await undo(write, { id }) : await undoSet(write, id, 'product');
    // While products are left, it can be tried again once what holds them has been undone.
    if (left.length === 0)
      await queries
        .updateTable('importRun')
        .set({ undoneAt: new Date().toISOString() })
        .where('id', '=', id)
        .execute();
    const added = await queries
      .selectFrom('changeRecord')
      .select(['entity', 'entityId', 'label'])
      .where('changeSetId', '=', id)
      .where('productId', 'is', null)
      .orderBy('id')
      .execute();
    const images = await removeAdded(write, added, lookups);
    await keepAnswer?.(queries, { undone, left });
    return { undone, left, fileNames: images };
  });
  for (const fileName of fileNames) await removeImageFiles(files, fileName);
  return outcome;
}
