import { t } from '@varia/core/platform/i18n/translate.ts';
import { imageKey, printSizes } from '../../platform/files/image-addresses.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { loadLogo } from './logo.ts';
import { type TableDocument, withEnoughDecimals } from './table-document.ts';

/** A document outlives its pictures, so one that has been deleted is left out. */
async function loadPhotos(
  { rows }: TableDocument,
  { files, report }: TaskContext,
): Promise<Map<string, Uint8Array>> {
  const names = [...new Set(rows.flatMap(({ photo }) => photo ?? []))];
  const photos = new Map<string, Uint8Array>();
  for (const [index, name] of names.entries()) {
    report(t('Preparing pictures'), index / names.length);
    const { printCopy } = await import('../../catalogue/images/print-copy.ts');
    if (await files.find(imageKey(name, 'thumbnail')))
      photos.set(name, await printCopy(files, name, printSizes.tile));
  }
  return photos;
}

export async function writeDocument(
  table: TableDocument,
  format: MadeFile['format'],
  logoId: number | null,
  context: TaskContext,
): Promise<Uint8Array> {
  const document = withEnoughDecimals(table);
  const logo = logoId === null || format === 'csv' ? null : await loadLogo(context, logoId);
  const photos = await loadPhotos(document, context);
  context.report(t('Writing the file'));
  const writers = {
    xlsx: async () => (await import('./workbook.ts')).writeWorkbook(document, logo),
    pdf: async () => (await import('./pdf.ts')).writePdf(document, logo, photos, context),
    csv: async () => (await import('./csv.ts')).writeCsv(document),
  };
  return writers[format]();
}
