import { downloadOrder, downloadPackingList } from '@varia/core/api/endpoints/documents.ts';
import type { Company } from '@varia/core/api/endpoints/packing.ts';
import type { Queries } from '../../db/dialect.ts';
import { asDownload, type MadeFile } from '../../files/made-file.ts';
import { route, type Services } from '../../http/route.ts';
import { loadCompany } from '../company/store.ts';
import { runJob } from '../jobs/run-job.ts';
import { loadEntry } from '../lookups/entries.ts';
import { orderDocument, packingListDocument } from './layouts.ts';
import { loadLogo } from './logo.ts';
import { orderLookup, packingListLookup } from './lookups.ts';
import type { TableDocument } from './table-document.ts';

async function fileOf(
  services: Services,
  format: MadeFile['format'],
  layOut: (queries: Queries, company: Company) => Promise<TableDocument>,
): Promise<File> {
  const { document, logoId } = await services.database.read(async (queries) => {
    const company = await loadCompany(queries);
    return { document: await layOut(queries, company), logoId: company.logoId };
  });

  const logo = logoId === null || format === 'csv' ? null : await loadLogo(services, logoId);
  return asDownload(await runJob(services, 'writeDocument', { format, document, logo }));
}

export const documentRoutes = [
  route(downloadPackingList, ({ id, format }, call) =>
    fileOf(call, format, async (queries, company) =>
      packingListDocument(await loadEntry(queries, packingListLookup, id), company),
    ),
  ),
  route(downloadOrder, ({ id, format }, call) =>
    fileOf(call, format, async (queries, company) =>
      orderDocument(await loadEntry(queries, orderLookup, id), company),
    ),
  ),
];
