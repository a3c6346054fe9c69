import { downloadOrder, downloadPackingList } from '@varia/core/api/endpoints/documents.ts';
import { asDownload } from '../../platform/files/made-file.ts';
import { runJob } from '../../tasks/run-job.ts';
import { route } from './route.ts';

export const documentRoutes = [
  route(downloadPackingList, async (input, call) =>
    asDownload(await runJob(call, 'writeDocument', { ...input, kind: 'packingList' })),
  ),
  route(downloadOrder, async (input, call) =>
    asDownload(await runJob(call, 'writeDocument', { ...input, kind: 'order' })),
  ),
];
