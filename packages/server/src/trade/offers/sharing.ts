import type { getSharing, markRepliesSeen, releasePaper } from '@varia/core/contract/offers.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { notFound } from '../../platform/errors/refusals.ts';
import { logOnOrder } from '../orders/change-rules.ts';
import { loadOrder, selectListsOf } from '../orders/stored.ts';
import { describeLinks, loadReplies } from './find.ts';
import { fromJson } from '../../platform/db/rows.ts';

/* What staff see and decide of an order's life with its buyer. */

type Sharing = OutputOf<typeof getSharing>;

/** The order's valid invoices, and its packing lists that are not cancelled. One that has gained an order must be released again. */
export async function loadPapers(queries: Queries, orderId: number): Promise<Sharing['papers']> {
  const lists = await queries
    .selectFrom('packingList')
    .select(['id', 'name'])
    .where('id', 'in', selectListsOf(queries, orderId))
    .where('isCancelled', '=', 0)
    .orderBy('id')
    .execute();
  const invoices = await queries
    .selectFrom('invoice')
    .innerJoin('invoiceBill', 'invoiceId', 'invoice.id')
    .select(['invoice.id', 'number as name'])
    .where('orderId', '=', orderId)
    .where('voidedAt', 'is', null)
    .orderBy('invoice.id')
    .execute();
  const released = await queries
    .selectFrom('releasedPaper')
    .selectAll()
    .where('orderId', '=', orderId)
    .execute();
  const ordersOn = {
    invoice: (id: number) => queries.selectFrom('invoiceBill').select('orderId').where('invoiceId', '=', id),
    'packing-list': (id: number) =>
      queries.selectFrom('packedOrder').select('orderId').where('listId', '=', id),
  };
  const papers = [];
  for (const [kind, own] of [
    ['packing-list', lists],
    ['invoice', invoices],
  ] as const)
    for (const { id: paperId, name } of own) {
      const others = await queries
        .selectFrom('savedOrder')
        .select('name')
        .where('id', 'in', ordersOn[kind](paperId))
        .where('id', '!=', orderId)
        .orderBy('id')
        .execute();
      const otherOrders = others.map((order) => order.name);
      const given = released.find((paper) => paper.kind === kind && paper.paperId === paperId);
      papers.push({
        kind,
        paperId,
        name,
        isReleased:
          given !== undefined &&
          otherOrders.every((other) => fromJson<string[]>(given.otherOrders).includes(other)),
        otherOrders,
      });
    }
  return papers;
}

export async function findSharing(queries: Queries, id: number, origin: string | null): Promise<Sharing> {
  await loadOrder(queries, id);
  const replies = await loadReplies(queries, 'orderId', [id]);
  const own = await queries
    .selectFrom('offer')
    .select('id')
    .where('orderId', '=', id)
    .orderBy('id', 'desc')
    .execute();
  const ids = new Set([...own.map((link) => link.id), ...replies.map(({ offerId }) => offerId)]);
  return {
    links: await describeLinks(queries, [...ids], origin),
    replies: replies.map(({ offerId: _offer, ...reply }) => reply),
    papers: await loadPapers(queries, id),
  };
}

export async function release(
  write: Write,
  { id, kind, paperId, isReleased }: ParsedInputOf<typeof releasePaper>,
): Promise<OutputOf<typeof releasePaper>> {
  const { queries } = write;
  const order = await loadOrder(queries, id);
  const paper = (await loadPapers(queries, id)).find(
    (each) => each.kind === kind && each.paperId === paperId,
  );
  if (!paper)
    throw notFound(t('{name} has no such paper.', { name: order.name }), t('It may be void or cancelled.'));
  if (paper.isReleased === isReleased) return { success: true };
  const key = { orderId: id, kind, paperId };
  await queries
    .deleteFrom('releasedPaper')
    .where((eb) => eb.and(key))
    .execute();
  if (isReleased)
    await queries
      .insertInto('releasedPaper')
      .values({ ...key, otherOrders: JSON.stringify(paper.otherOrders) })
      .execute();
  const logged = (isOn: boolean) => ({ releasedPaper: isOn ? paper.name : null });
  await logOnOrder(write, order, logged(!isReleased), logged(isReleased));
  return { success: true };
}

/** A reply that has come since the order was read stays new. */
export async function markSeen(
  { queries }: Write,
  { id, replyId }: ParsedInputOf<typeof markRepliesSeen>,
): Promise<OutputOf<typeof markRepliesSeen>> {
  await queries
    .updateTable('buyerReply')
    .set({ isNew: 0 })
    .where('orderId', '=', id)
    .where('id', '<=', replyId)
    .execute();
  return { success: true };
}
