import { loadCompany } from '../../office/company/store.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { orderKind, packingListKind } from '../../trade/documents/kinds.ts';
import { loadDocument } from '../../trade/documents/store.ts';
import { orderDocument, packingListDocument } from './layouts.ts';
import { loadLogo } from './logo.ts';
import { withEnoughDecimals } from './table-document.ts';

export async function writeDocument(
  { kind, id, format }: { kind: 'order' | 'packingList'; id: number; format: MadeFile['format'] },
  context: TaskContext,
): Promise<MadeFile> {
  const { document, logoId } = await context.database.read(async (queries) => {
    const company = await loadCompany(queries);
    const table =
      kind === 'order'
        ? orderDocument(await loadDocument(queries, orderKind, id), company)
        : packingListDocument(await loadDocument(queries, packingListKind, id), company);
    return { document: withEnoughDecimals(table), logoId: company.logoId };
  });
  const logo = logoId === null || format === 'csv' ? null : await loadLogo(context, logoId);
  context.report('Writing the file');
  const writers = {
    xlsx: async () => (await import('./workbook.ts')).writeWorkbook(document, logo),
    pdf: async () => (await import('./pdf.ts')).writePdf(document, logo, context.location),
    csv: async () => (await import('./csv.ts')).writeCsv(document),
  };
  return { name: document.number, format, content: await writers[format]() };
}
