import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { safeFileName } from '@varia/core/platform/formats/file-name.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { PaperLanguage } from '@varia/core/platform/papers/language.ts';
import { zipSync } from 'fflate';
import { sql } from 'kysely';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { loadDocument } from '../../trade/documents/store.ts';
import { storedLists } from '../../trade/documents/stored-lists.ts';
import { writeShipmentLabels } from '../labels/write-labels.ts';
import { writeLoadSheet } from '../load-sheets/load-sheet.ts';
import { writeInvoice, writePackingList } from '../papers/write-papers.ts';

/** The files of these variations' products that buyers may see. */
async function loadCertificates(queries: Queries, variationIds: string[]) {
  const rows = await selectInBatches(variationIds, (ids) =>
    queries
      .selectFrom('variation')
      .innerJoin('coveredProduct', 'coveredProduct.productId', 'variation.productId')
      .innerJoin('productFile', 'productFile.id', 'fileId')
      .innerJoin('upload', 'upload.id', 'uploadId')
      .select(['productFile.id', 'key', 'fileName', 'expiresOn'])
      .where('variation.id', 'in', ids)
      .where('productFile.status', '=', 'active')
      .where(sql<boolean>`"isForBuyers" = 1`),
  );
  return [...byId(rows).values()];
}

/** Every paper of a shipment in one ZIP. A text in it says which could not be made, and why. */
export async function writeAllPapers(
  { id, language }: { id: number; language?: PaperLanguage },
  context: TaskContext,
): Promise<MadeFile> {
  const { list, certificates } = await context.database.read(async (queries) => {
    const stored = await loadDocument(queries, storedLists, id);
    return {
      list: stored,
      certificates: await loadCertificates(
        queries,
        stored.lines.flatMap(({ variationId }) => variationId ?? []),
      ),
    };
  });
  const asPdf = { id, language, format: 'pdf' } as const;
  const invoices = list.invoices.map(
    (invoice) => [invoice.number, () => writeInvoice({ ...asPdf, id: invoice.id }, context)] as const,
  );
  // By themselves these two can be printed to be filled in, but the ZIP is for sending on.
  const unless = (lack: string | false, document: 'vgm' | 'materials') => () => {
    if (lack) throw conflict('incomplete', lack);
    return writePackingList({ ...asPdf, document }, context);
  };
  const lacksMass =
    list.containers.some(
      ({ tareKg, dunnageKg }) => typeof tareKg !== 'number' || typeof dunnageKg !== 'number',
    ) && t('Enter each container’s tare and dunnage first. Dunnage may be 0.');
  const lacksMaterials = list.materials.length === 0 && t('No line says what it is made of by weight.');
  const papers: (readonly [title: string, make: () => Promise<MadeFile>])[] = [
    ...(invoices.length > 0
      ? invoices
      : [[t('Invoice'), () => writePackingList({ ...asPdf, document: 'invoice' }, context)] as const]),
    [t('Packing list'), () => writePackingList(asPdf, context)],
    [t('Packing list'), () => writePackingList({ ...asPdf, format: 'xlsx' }, context)],
    [
      t('Shipping instruction'),
      () => writePackingList({ ...asPdf, document: 'shipping-instruction' }, context),
    ],
    [t('VGM worksheet'), unless(lacksMass, 'vgm')],
    [t('Materials by weight'), unless(lacksMaterials, 'materials')],
    [t('Carton labels'), () => writeShipmentLabels({ ...asPdf, document: 'labels', first: 1 }, context)],
    ...(list.loadPlan ? [[t('Load plan'), () => writeLoadSheet(asPdf, context)] as const] : []),
  ];

  const files = new Map<string, Uint8Array>();
  function add(folder: string, name: string, content: Uint8Array): void {
    let path = folder + safeFileName(name);
    for (let count = 2; files.has(path); count += 1) path = `${folder}${count} ${safeFileName(name)}`;
    files.set(path, content);
  }
  const missing: string[] = [];
  for (const [title, make] of papers) {
    try {
      const { name, format, content } = await make();
      add('', `${name}.${format}`, content);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409 || error.body.code === 'cancelled')
        throw error;
      missing.push(`${title}: ${error.message}`);
    }
  }
  for (const { key, fileName, expiresOn } of certificates) {
    if (expiresOn !== null && expiresOn < today()) missing.push(t('{name} has expired.', { name: fileName }));
    else add('Certificates/', fileName, await context.files.get(key));
  }
  if (missing.length > 0) add('', `${t('Not included')}.txt`, Buffer.from(`${missing.join('\r\n')}\r\n`));
  // They are compressed already.
  return {
    name: `${list.name} papers`,
    format: 'zip',
    content: zipSync(Object.fromEntries(files), { level: 0 }),
  };
}
