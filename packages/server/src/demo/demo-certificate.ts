import { PDFDocument } from '@cantoo/pdf-lib';
import { inDays } from '@varia/core/platform/formats/dates.ts';
import { productFileKind } from '../catalogue/files/store.ts';
import { addUpload, storeContent } from '../catalogue/files/uploads.ts';
import { serverItself } from '../platform/callers/caller.ts';
import type { Write } from '../platform/changes/store.ts';
import type { Installation } from '../platform/installation/installation.ts';
import { addRecord } from '../platform/records/edit.ts';

const NAME = 'Example timber certificate';

export async function storeCertificate(installation: Installation) {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(`${NAME}. It certifies nothing.`, { x: 60, y: 760, size: 16 });
  const content = Buffer.from(await pdf.save());
  return storeContent({ ...installation, caller: serverItself }, { name: `${NAME}.pdf`, content });
}

/** It expires soon, so that Today lists it. */
export async function addCertificate(
  write: Write,
  stored: Awaited<ReturnType<typeof storeCertificate>>,
  productIds: number[],
): Promise<void> {
  const { id: uploadId } = await addUpload(write.queries, stored);
  await addRecord(write, productFileKind, {
    name: NAME,
    kind: 'certificate',
    uploadId,
    expiresOn: inDays(18),
    productIds,
  });
}
