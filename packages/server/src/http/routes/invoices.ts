import {
  downloadInvoice,
  draftInvoice,
  getInvoice,
  issueInvoice,
  listInvoices,
  voidInvoice,
} from '@varia/core/contract/invoices.ts';
import { frozenInvoice } from '../../print/papers/commercial-invoice.ts';
import { questionsOnLetters } from '../../print/papers/unprintable.ts';
import { runDownload } from '../../tasks/run-job.ts';
import { findInvoiceDraft } from '../../trade/invoices/draft.ts';
import { issueFor, makeVoid } from '../../trade/invoices/issue.ts';
import { findInvoices, loadInvoice } from '../../trade/documents/stored-invoices.ts';
import { readRoute, route, writeAs, writeRoute } from './route.ts';

export const invoiceRoutes = [
  readRoute(draftInvoice, findInvoiceDraft),
  route(issueInvoice, (input, call) =>
    writeAs(call, 'issue', (write) =>
      issueFor(write, input, async (data, number) => {
        const paper = await frozenInvoice(data, number);
        return { paper, questions: await questionsOnLetters(paper.table, call.location) };
      }),
    ),
  ),
  readRoute(listInvoices, findInvoices),
  readRoute(getInvoice, loadInvoice),
  route(downloadInvoice, (input, call) => runDownload(call, 'writeInvoice', input)),
  writeRoute(voidInvoice, 'void', makeVoid),
];
