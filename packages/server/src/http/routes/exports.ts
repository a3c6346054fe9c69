import {
  exportLabels,
  exportLookup,
  exportPriceList,
  exportProducts,
  exportTemplate,
} from '@varia/core/api/endpoints/exports.ts';
import { asDownload } from '../../platform/files/made-file.ts';
import { runJob } from '../../tasks/run-job.ts';
import { route } from './route.ts';

export const exportRoutes = [
  route(exportProducts, async ({ format, jobId, ...selection }, call) =>
    asDownload(
      await runJob(
        call,
        'exportProducts',
        { selection, format, hidesCosts: !call.caller.permissions.seesCosts },
        jobId,
      ),
    ),
  ),
  route(exportPriceList, async (input, call) =>
    asDownload(await runJob(call, 'exportPriceList', input, input.jobId)),
  ),
  route(exportLabels, async (input, call) =>
    asDownload(await runJob(call, 'writeProductLabels', input, input.jobId)),
  ),
  route(exportTemplate, async (input, call) => asDownload(await runJob(call, 'exportTemplate', input))),
  route(exportLookup, async (input, call) => asDownload(await runJob(call, 'exportLookup', input))),
];
