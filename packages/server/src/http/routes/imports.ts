import {
  applyImport,
  downloadImportReport,
  listImports,
  previewImport,
  undoImport,
  uploadImportFile,
  importCustomers,
  previewCustomers,
} from '@varia/core/contract/imports.ts';
import { findImports } from '../../spreadsheets/import/store.ts';
import { keepUpload } from '../../spreadsheets/import/uploads.ts';
import { runJob, runDownload } from '../../tasks/run-job.ts';
import { readRoute, route, writeAs } from './route.ts';
import { previewQuote, quoteFromFile } from '@varia/core/contract/orders.ts';
import { previewAgreedPrices, readAgreedPrices } from '@varia/core/contract/prices.ts';
import { remember } from '../../spreadsheets/read/layouts.ts';
import { quoteFromRows } from '../../trade/buyer-files/quote-from-file.ts';

export const importRoutes = [
  route(uploadImportFile, async (_input, call) => {
    const answer = { id: await keepUpload(call.files, call.caller, (await call.readUpload()).content) };
    // The database is written only for an Idempotency-Key, so that an upload need not wait for an import.
    return (await call.callKey()) ? writeAs(call, 'upload', () => Promise.resolve(answer)) : answer;
  }),
  route(previewImport, (input, call) =>
    runJob(call, 'previewImport', { ...input, caller: call.caller }, input.jobId),
  ),
  route(downloadImportReport, (input, call) =>
    runDownload(call, 'reportImport', { ...input, caller: call.caller }, input.jobId),
  ),
  route(applyImport, async (input, call) =>
    runJob(
      call,
      'applyImport',
      { ...input, caller: call.caller, callKey: await call.callKey() },
      input.jobId,
    ),
  ),
  route(previewCustomers, (input, call) =>
    runJob(call, 'previewCustomers', { ...input, caller: call.caller }),
  ),
  route(importCustomers, async (input, call) =>
    runJob(call, 'importCustomers', { ...input, caller: call.caller, callKey: await call.callKey() }),
  ),
  route(previewQuote, (input, call) => runJob(call, 'previewBuyerOrder', { ...input, caller: call.caller })),
  route(quoteFromFile, async (input, call) => {
    const file = await runJob(call, 'readBuyerOrder', { ...input, caller: call.caller });
    return writeAs(call, 'create', async (write) => {
      const answer = await quoteFromRows(write, input, file);
      if (answer.order)
        await remember(write.queries, { kind: 'order', customerId: input.customerId }, file.lesson);
      return answer;
    });
  }),
  route(previewAgreedPrices, (input, call) =>
    runJob(call, 'previewAgreedPrices', { ...input, caller: call.caller }),
  ),
  route(readAgreedPrices, async (input, call) => {
    const { lesson, ...answer } = await runJob(call, 'readAgreedPrices', { ...input, caller: call.caller });
    await call.backlog.add((queries) => remember(queries, { kind: 'agreedPrices' }, lesson));
    return answer;
  }),
  readRoute(listImports, findImports),
  route(undoImport, async (input, call) =>
    runJob(call, 'undoImport', { ...input, caller: call.caller, callKey: await call.callKey() }, input.jobId),
  ),
];
