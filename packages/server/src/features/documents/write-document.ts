import type { MadeFile } from '../../files/made-file.ts';
import { loadCompany } from '../company/store.ts';
import type { TaskContext } from '../jobs/task-context.ts';
import { loadEntry } from '../lookups/entries.ts';
import { orderDocument, packingListDocument } from './layouts.ts';
import { loadLogo } from './logo.ts';
import { orderLookup, packingListLookup } from './lookups.ts';
import { withEnoughDecimals } from './table-document.ts';

export async function writeDocument(
  { kind, id, format }: { kind: 'order' | 'packingList'; id: number; format: MadeFile['format'] },
  context: TaskContext,
): Promise<MadeFile> {
  const { document, logoId } = await context.database.read(async (queries) => {
    const company = await loadCompany(queries);
    const table =
      kind === 'order'
        ? orderDocument(await loadEntry(queries, orderLookup, id), company)
        : packingListDocument(await loadEntry(queries, packingListLookup, id), company);
    return { document: withEnoughDecimals(table), logoId: company.logoId };
  });
  const logo = logoId === null || format === 'csv' ? null : await loadLogo(context, logoId);
  context.report('Writing the file');
  const writers = {
    xlsx: async () => (await import('./writers/workbook.ts')).writeWorkbook(document, logo),
    pdf: async () => (await import('./writers/pdf.ts')).writePdf(document, logo, context.location),
    csv: async () => (await import('./writers/csv.ts')).writeCsv(document),
  };
  return { name: document.number, format, content: await writers[format]() };
}
