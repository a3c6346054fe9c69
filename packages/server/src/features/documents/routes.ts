import { downloadOrder, downloadPackingList } from '@varia/core/api/endpoints/documents.ts';
import { asDownload } from '../../files/made-file.ts';
import { route } from '../../http/route.ts';
import { runJob } from '../jobs/run-job.ts';

export const documentRoutes = [
  route(downloadPackingList, async (input, call) =>
    asDownload(await runJob(call, 'writeDocument', { ...input, kind: 'packingList' })),
  ),
  route(downloadOrder, async (input, call) =>
    asDownload(await runJob(call, 'writeDocument', { ...input, kind: 'order' })),
  ),
];
