import { downloadOrder, downloadPackingList } from '@varia/core/api/endpoints/documents.ts';
import type { Company } from '@varia/core/api/endpoints/packing.ts';
import type { Queries } from '../../db/dialect.ts';
import { route, type Services } from '../../http/route.ts';
import { loadCompany } from '../company/store.ts';
import { imageKey } from '../images/addresses.ts';
import { loadEntry } from '../lookups/entries.ts';
import { orderDocument, packingListDocument } from './layouts.ts';
import { orderLookup, packingListLookup } from './lookups.ts';
import { render, type Job } from './render.ts';
import { refuseUnknownScript } from './scripts.ts';
import type { Logo, TableDocument } from './table-document.ts';

async function loadLogo({ database, files }: Services, id: number): Promise<Logo> {
  const { fileName } = await database.read((queries) =>
    queries.selectFrom('image').select('fileName').where('id', '=', id).executeTakeFirstOrThrow(),
  );
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(await files.get(imageKey(fileName, 'large')))
    .resize(800, 200, { fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { content: data, width: info.width, height: info.height };
}

async function fileOf(
  services: Services,
  format: Job['format'],
  layOut: (queries: Queries, company: Company) => Promise<TableDocument>,
): Promise<File> {
  const { document, logoId } = await services.database.read(async (queries) => {
    const company = await loadCompany(queries);
    return { document: await layOut(queries, company), logoId: company.logoId };
  });
  if (format === 'pdf') refuseUnknownScript(document);
  return render(services.documentWorker, {
    format,
    document,
    logo: logoId === null || format === 'csv' ? null : await loadLogo(services, logoId),
  });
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
