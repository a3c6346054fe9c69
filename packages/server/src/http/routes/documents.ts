import {
  addAttachment,
  addLineToCatalogue,
  addOrderToList,
  closeOrder,
  downloadAttachment,
  draftPackingList,
  getFulfilment,
  getLineFacts,
  getOrderHistory,
  getRevision,
  issueQuote,
  listAttachments,
  listOwners,
  listRevisions,
  packOrder,
  removeAttachment,
  reopenOrder,
} from '@varia/core/contract/orders.ts';
import { downloadPackingList } from '@varia/core/contract/packing-lists.ts';
import { downloadOrder } from '@varia/core/contract/saved-orders.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { downloadOf, storeContent } from '../../catalogue/files/uploads.ts';
import { askFirst } from '../../platform/errors/refusals.ts';
import { quotation } from '../../print/papers/quotation.ts';
import { styleOf } from '../../print/papers/style.ts';
import { questionsOnLetters } from '../../print/papers/unprintable.ts';
import { runDownload } from '../../tasks/run-job.ts';
import {
  attach,
  attachmentEndings,
  detach,
  findAttachments,
  loadAttachment,
} from '../../trade/orders/attachments.ts';
import { findOrderHistory, findOwners } from '../../trade/orders/history.ts';
import { findLineFacts } from '../../trade/orders/line-facts.ts';
import { close, reopen } from '../../trade/orders/progress.ts';
import { findRevisions, issue, findRevision } from '../../trade/orders/revisions.ts';
import { addToList, findFulfilment, pack, packingDraft } from '../../trade/orders/shipments.ts';
import { addToCatalogue } from '../../trade/orders/to-catalogue.ts';
import { readFor, readRoute, route, writeAs, writeRoute } from './route.ts';
import { notePrinted } from '../../trade/orders/printed-labels.ts';

export const documentRoutes = [
  route(downloadPackingList, async ({ document, ...input }, call) => {
    if (document === 'load-plan') return runDownload(call, 'writeLoadSheet', input);
    if (document === 'product-labels')
      return runDownload(call, 'writeShipmentLabels', { ...input, document });
    if (document !== 'labels' && document !== 'all')
      return runDownload(call, 'writePackingList', { ...input, document });
    const withLabels = await (document === 'all'
      ? runDownload(call, 'writeAllPapers', input)
      : runDownload(call, 'writeShipmentLabels', { ...input, document }));
    await call.database.write((queries) => notePrinted(queries, input.id));
    return withLabels;
  }),
  route(downloadOrder, (input, call) => runDownload(call, 'writeOrder', input)),
  route(issueQuote, (input, call) =>
    writeAs(call, 'issue', (write) =>
      issue(write, input, async (paper) =>
        askFirst(
          await questionsOnLetters(quotation(paper, undefined, styleOf(paper)), call.location),
          input.acknowledge,
        ),
      ),
    ),
  ),
  readRoute(listRevisions, findRevisions),
  readRoute(getRevision, findRevision),
  writeRoute(closeOrder, 'close', close),
  writeRoute(reopenOrder, 'reopen', reopen),
  writeRoute(addLineToCatalogue, 'create', addToCatalogue),
  readRoute(listOwners, findOwners),
  route(getOrderHistory, (input, call) =>
    readFor(call, (queries) => findOrderHistory(queries, input, call.caller)),
  ),
  readRoute(listAttachments, findAttachments),
  route(addAttachment, async ({ id }, call) => {
    const stored = await storeContent(call, await call.readUpload(), attachmentEndings);
    const attachment = await writeAs(call, 'upload', (write) => attach(write, id, stored)).catch(
      async (error: unknown) => {
        if (error instanceof ApiError && error.status < 500) await call.files.remove(stored.key);
        throw error;
      },
    );
    // A repeated call has been given the first one's answer.
    if (attachment.createdAt !== stored.createdAt) await call.files.remove(stored.key);
    return attachment;
  }),
  route(downloadAttachment, async (input, call) =>
    downloadOf(call.files, await readFor(call, (queries) => loadAttachment(queries, input))),
  ),
  writeRoute(removeAttachment, 'delete', detach),
  writeRoute(addOrderToList, 'edit', addToList),
  readRoute(getFulfilment, findFulfilment),
  readRoute(draftPackingList, packingDraft),
  writeRoute(packOrder, 'create', pack),
  readRoute(getLineFacts, findLineFacts),
];
