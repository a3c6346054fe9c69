import type { undoImport as endpoint } from '@varia/core/contract/imports.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { undo, undoSet } from '../../catalogue/history/undo.ts';
import { removeImageFiles } from '../../catalogue/images/store.ts';
import { type Lookup } from '../../catalogue/lookups/lookup.ts';
import { removeAdded } from '../../catalogue/plan/remove-added.ts';
import { type Caller } from '../../platform/callers/caller.ts';
import { type Write } from '../../platform/changes/store.ts';
import type { KeepAnswer } from '../../platform/db/once.ts';
import { conflict, notFound } from '../../platform/errors/refusals.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import type { Report } from '../../platform/jobs/task-context.ts';
import { undoCustomers } from '../../pricing/customers/undo-customers.ts';

export interface UndoRequest {
  id: number;
  caller: Caller;
  /** All of them, with all of their uses. */
  lookups: readonly Lookup[];
  keepAnswer?: KeepAnswer<OutputOf<typeof endpoint>>;
}

export async function undoImport(
  { database, files }: Installation,
  { id, caller, lookups, keepAnswer }: UndoRequest,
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
    const isOfCustomers = run?.action === 'importCustomers' || run?.action === 'upsertCustomers';
    if (!run || (run.action !== 'import' && !isUpsert && !isOfCustomers))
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
        caller,
        action: run.fileName === null ? 'undo' : 'undoImport',
        fileName: run.fileName ?? undefined,
      },
      onProgress: (share) => report(t('Undoing'), share),
    };
    const customers = lookups.find(({ table }) => table === 'customer');
    const { undone, left } = await (isOfCustomers && customers
      ? undoCustomers(write, id, customers)
      : isUpsert
        ? undo(write, id)
        : undoSet(write, id, 'product'));
    // While products are left, it can be tried again once what holds them has been undone.
    if (left.length === 0)
      await queries
        .updateTable('importRun')
        .set({ undoneAt: new Date().toISOString() })
        .where('id', '=', id)
        .execute();
    const images = isOfCustomers ? [] : await removeAdded(write, id, lookups);
    await keepAnswer?.(queries, { undone, left });
    return { undone, left, fileNames: images };
  });
  for (const fileName of fileNames) await removeImageFiles(files, fileName);
  return outcome;
}
