import type { MadeFile } from '../../files/made-file.ts';
import type { TaskContext } from '../jobs/task-context.ts';
import type { Logo, TableDocument } from './table-document.ts';

export async function writeDocument(
  {
    format,
    document,
    logo,
  }: {
    format: MadeFile['format'];
    document: TableDocument;
    logo: Logo | null;
  },
  { location }: TaskContext,
): Promise<MadeFile> {
  const writers = {
    xlsx: async () => (await import('./writers/workbook.ts')).writeWorkbook(document, logo),
    pdf: async () => (await import('./writers/pdf.ts')).writePdf(document, logo, location),
    csv: async () => (await import('./writers/csv.ts')).writeCsv(document),
  };
  return { name: document.number, format, content: await writers[format]() };
}
