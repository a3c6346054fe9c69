import { randomUUID } from 'node:crypto';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { SCRATCH, sweepScratch } from '../../platform/jobs/store.ts';

const uploadKey = (id: string) => `${SCRATCH}${id}.upload`;

export async function keepUpload(files: FileStore, content: Buffer): Promise<string> {
  const id = randomUUID();
  await sweepScratch(files);
  await files.put(uploadKey(id), content);
  return id;
}

export async function loadUpload(files: FileStore, id: string): Promise<Buffer> {
  const content = await files.find(uploadKey(id));
  if (!content)
    throw new ApiError(404, {
      code: 'not_found',
      message: t('The file is kept for a day, and is gone now. Choose it again.'),
    });
  return content;
}
