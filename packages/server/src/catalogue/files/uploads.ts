import { randomUUID } from 'node:crypto';
import { endingOf, fileEndings } from '@varia/core/catalogue/product-files.ts';
import { uploadFile } from '@varia/core/contract/files.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { takeId } from '../../platform/db/ids.ts';
import { notFound } from '../../platform/errors/refusals.ts';
import { Download } from '../../platform/files/download.ts';
import type { Installation } from '../../platform/installation/installation.ts';

export const UPLOADS = 'uploads/';
const DAY_MS = 86_400_000;

/** Word, Excel and PowerPoint files of before 2007 are all one container format. */
const OLD_OFFICE = new Set(['doc', 'xls', 'ppt']);

/** Judges a file by its content, and gives it the ending that belongs to that. */
async function checkedName(given: string, content: Buffer): Promise<string> {
  const name = given
    .replace(/^.*[/\\]/s, '')
    .replace(/\p{C}/gu, '')
    .trim();
  const { fileTypeFromBuffer } = await import('file-type');
  const { ext = '' } = (await fileTypeFromBuffer(content).catch(() => null)) ?? {};
  const ending = ext === 'cfb' && OLD_OFFICE.has(endingOf(name)) ? endingOf(name) : ext;
  if (!fileEndings.includes(ending))
    throw new ApiError(422, {
      code: 'file_unreadable',
      message: t('{name} is not a PDF or an office file, or it has macros or a password. Save it as a PDF.', {
        name,
      }),
    });
  const stem = endingOf(name) === ending ? name.slice(0, -ending.length - 1) : name;
  return `${Array.from(stem).slice(0, 200).join('') || 'file'}.${ending}`;
}

/** Also removes the uploads that no file names any more, once they are a day old. */
export async function storeUpload(
  { database, files }: Installation,
  { name, content }: { name: string; content: Buffer },
): Promise<OutputOf<typeof uploadFile>> {
  const upload = { fileName: await checkedName(name, content), bytes: content.length };
  const key = UPLOADS + randomUUID();
  await files.put(key, content);
  const { id, unused } = await database.write(async (queries) => {
    const row = { ...upload, key, id: await takeId(queries, 'upload'), createdAt: new Date().toISOString() };
    await queries.insertInto('upload').values(row).execute();
    return {
      id: row.id,
      unused: await queries
        .deleteFrom('upload')
        .where('createdAt', '<', new Date(Date.now() - DAY_MS).toISOString())
        .where('id', 'not in', queries.selectFrom('productFile').select('uploadId'))
        .returning('key')
        .execute(),
    };
  });
  for (const each of unused) await files.remove(each.key);
  return { id, ...upload };
}

export async function loadContent({ database, files }: Installation, id: number): Promise<Download> {
  const upload = await database.read((queries) =>
    queries
      .selectFrom('productFile')
      .innerJoin('upload', 'upload.id', 'uploadId')
      .select(['key', 'fileName'])
      .where('productFile.id', '=', id)
      .executeTakeFirst(),
  );
  if (!upload) throw notFound(t('There is no file with the id {id}.', { id }));
  const content = await files.get(upload.key);
  return new Download({
    name: upload.fileName,
    type: 'application/octet-stream',
    bytes: content.length,
    content,
  });
}
