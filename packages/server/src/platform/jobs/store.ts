import type { Progress } from '@varia/core/contract/jobs.ts';
import { fromJson } from '../db/rows.ts';
import type { FileStore } from '../files/file-store.ts';

/* In the file store, which all servers share, and which can be written while an import holds the database. */

export const SCRATCH = 'scratch/';
const SCRATCH_MS = 24 * 3_600_000;

const progressKey = (id: string) => `${SCRATCH}${id}.progress`;
const cancelKey = (id: string) => `${SCRATCH}${id}.cancel`;

export const publishProgress = (files: FileStore, id: string, progress: Progress) =>
  files.put(progressKey(id), Buffer.from(JSON.stringify(progress)));

export async function findProgress(files: FileStore, id: string): Promise<Progress | null> {
  const content = await files.find(progressKey(id));
  return content && fromJson<Progress>(content.toString());
}

export const askToCancel = (files: FileStore, id: string) => files.put(cancelKey(id), Buffer.from('1'));

export const isCancelAsked = async (files: FileStore, id: string) =>
  (await files.find(cancelKey(id))) !== null;

export async function forgetJob(files: FileStore, id: string): Promise<void> {
  await files.remove(progressKey(id));
  await files.remove(cancelKey(id));
}

export async function sweepScratch(files: FileStore): Promise<void> {
  for (const { key, modifiedAt } of await files.list(SCRATCH))
    if (Date.now() - modifiedAt > SCRATCH_MS) await files.remove(key);
}
