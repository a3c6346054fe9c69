import {
  draftPackingList,
  getFulfilment,
  getLineFacts,
  getRevision,
  issueQuote,
  listRevisions,
  packOrder,
  quoteFromFile,
} from '@varia/core/contract/orders.ts';
import { downloadPackingList } from '@varia/core/contract/packing-lists.ts';
import { downloadOrder } from '@varia/core/contract/saved-orders.ts';
import { runJob, runDownload } from '../../tasks/run-job.ts';
import { quoteFromRows } from '../../trade/orders/buyer-order.ts';
import { findLineFacts } from '../../trade/orders/line-facts.ts';
import { findRevisions, issue, findRevision } from '../../trade/orders/revisions.ts';
import { findFulfilment, pack, packingDraft } from '../../trade/orders/shipments.ts';
import { readRoute, route, writeAs, writeRoute } from './route.ts';

export const documentRoutes = [
  route(downloadPackingList, async ({ document, ...input }, call) => {
    if (document === 'load-plan') return runDownload(call, 'writeLoadSheet', input);
    return document === 'labels' || document === 'product-labels'
      ? runDownload(call, 'writeShipmentLabels', { ...input, document })
      : runDownload(call, 'writePackingList', { ...input, document });
  }),
  route(downloadOrder, (input, call) => runDownload(call, 'writeOrder', input)),
  writeRoute(issueQuote, 'issue', issue),
  readRoute(listRevisions, findRevisions),
  readRoute(getRevision, async (queries, { id, number }) => {
    const {
      company: _company,
      languageCode: _language,
      ...revision
    } = await findRevision(queries, id, number);
    return revision;
  }),
  readRoute(getFulfilment, findFulfilment),
  readRoute(draftPackingList, packingDraft),
  writeRoute(packOrder, 'create', pack),
  readRoute(getLineFacts, findLineFacts),
  route(quoteFromFile, async (input, call) => {
    const file = await runJob(call, 'readBuyerOrder', input);
    return writeAs(call, 'create', (write) => quoteFromRows(write, input, file));
  }),
];
