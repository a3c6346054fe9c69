import {
  answerRevision,
  downloadBuyersPaper,
  downloadOfferedFile,
  downloadRange,
  getBuyersOrder,
  getLink,
  getOfferedProduct,
  listBuyersContainers,
  listBuyersOrders,
  listOffered,
  lookUpOffered,
  noteVisit,
  readOrderForm,
  sendOrder,
  unlockLink,
} from '@varia/core/contract/buyer.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { loadContent } from '../../catalogue/files/uploads.ts';
import type { Link } from '../../platform/callers/caller.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { runDownload, runJob } from '../../tasks/run-job.ts';
import { countVisit, findLetterhead, isNewVisit, unlock } from '../../trade/offers/buyer/entry.ts';
import { findBuyersOrder, findBuyersOrders } from '../../trade/offers/buyer/orders.ts';
import {
  findOffered,
  findOfferedProduct,
  lookUpInRange,
  notOnLink,
  takeOrderForm,
} from '../../trade/offers/buyer/range.ts';
import { receiveAnswer, receiveOrder } from '../../trade/offers/buyer/replies.ts';
import { type Call, readFor, route, writeAs } from './route.ts';
import { dropUpload, keepUpload } from '../../spreadsheets/import/uploads.ts';
import { loadContainerSizes } from '../../trade/packing/calculate.ts';

const fromLink =
  <Input, Output>(find: (queries: Queries, link: Link, input: Input, dialect: Dialect) => Promise<Output>) =>
  (input: Input, call: Call<'buyer'>) =>
    readFor(call, (queries) => find(queries, call.caller.link, input, call.database.dialect));

async function paperOf(
  { id, kind, paperId }: ParsedInputOf<typeof downloadBuyersPaper>,
  call: Call<'buyer'>,
) {
  const { revision, papers } = await fromLink(findBuyersOrder)(id, call);
  const isShown =
    kind === 'revision'
      ? revision?.number === paperId
      : papers.some((paper) => paper.kind === kind && paper.paperId === paperId);
  if (!isShown) throw notOnLink();
  if (kind === 'revision') return runDownload(call, 'writeOrder', { id, format: 'pdf', revision: paperId });
  return runDownload(call, kind === 'invoice' ? 'writeInvoice' : 'writePackingList', {
    id: paperId,
    format: 'pdf',
  });
}

/** Each is given the caller's link, and reads nothing but through that. */
export const buyerRoutes = [
  route(getLink, fromLink(findLetterhead)),
  route(unlockLink, ({ pin }, { database, caller }) => unlock(database, caller.link, pin)),
  route(noteVisit, async (_input, { backlog, caller: { link } }) => {
    if (isNewVisit(link)) await backlog.add((queries) => countVisit(queries, link.id));
    return { success: true } as const;
  }),

  route(listOffered, fromLink(findOffered)),
  route(lookUpOffered, fromLink(lookUpInRange)),
  route(getOfferedProduct, fromLink(findOfferedProduct)),
  route(
    listBuyersContainers,
    fromLink(async (queries) => {
      const items = await loadContainerSizes(queries);
      return { items, total: items.length };
    }),
  ),
  route(downloadOfferedFile, async ({ id, fileId }, call) => {
    call.allowance.spend(call.caller.link, 'files');
    const { files } = await fromLink(findOfferedProduct)({ id }, call);
    if (!files.some((file) => file.id === fileId)) throw notOnLink();
    return loadContent(call, { id: fileId });
  }),
  route(downloadRange, (input, call) => {
    const { link } = call.caller;
    return call.allowance.inTurn(link, 'files', () =>
      runDownload(call, 'writeOfferFile', { ...input, link }),
    );
  }),
  route(readOrderForm, (input, call) => {
    const { files, caller } = call;
    return call.allowance.inTurn(caller.link, 'uploads', async () => {
      const id = await keepUpload(files, caller, (await call.readUpload()).content);
      const { decimalMark, sheet, skuColumn, quantityColumn } = input;
      const columns = {
        ...(skuColumn && { [skuColumn]: 'SKU' }),
        ...(quantityColumn && { [quantityColumn]: 'Quantity' }),
      };
      const upload = { id, caller, customerId: caller.link.customerId, decimalMark, sheet, columns };
      const file = await runJob(call, 'readBuyerOrder', upload).finally(() => dropUpload(files, caller, id));
      return readFor(call, (queries) => takeOrderForm(queries, caller.link, input, file));
    });
  }),

  route(listBuyersOrders, fromLink(findBuyersOrders)),
  route(getBuyersOrder, ({ id }, call) => fromLink(findBuyersOrder)(id, call)),
  route(downloadBuyersPaper, (input, call) =>
    call.allowance.inTurn(call.caller.link, 'files', () => paperOf(input, call)),
  ),
  route(sendOrder, (input, call) => {
    call.allowance.spend(call.caller.link, 'sends');
    return writeAs(call, 'create', (write) => receiveOrder(write, call.caller.link, input));
  }),
  route(answerRevision, (input, call) => {
    call.allowance.spend(call.caller.link, 'sends');
    return writeAs(call, input.isAccepted ? 'accept' : 'decline', (write) =>
      receiveAnswer(write, call.caller.link, input),
    );
  }),
];
