import type { BuyersOrder, listBuyersOrders, Sent, ShownGoods } from '@varia/core/contract/buyer.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { ProgressSchema } from '@varia/core/trade/orders/stages.ts';
import { incotermText } from '@varia/core/trade/orders/terms.ts';
import { orderTotals } from '@varia/core/trade/orders/totals.ts';
import * as v from 'valibot';
import type { Link } from '../../../platform/callers/caller.ts';
import type { Queries } from '../../../platform/db/dialect.ts';
import { selectInBatches } from '../../../platform/db/batches.ts';
import { fromJson } from '../../../platform/db/rows.ts';
import { lastIssued, type Revision } from '../../orders/revisions.ts';
import { loadOrder, selectListsOf } from '../../orders/stored.ts';
import { loadPapers } from '../sharing.ts';
import { notOnLink } from './range.ts';

/* A link's orders. The buyer reads what they have sent and what staff have issued, and never the order as staff are editing it. */

type Listed = OutputOf<typeof listBuyersOrders>['items'][number];

export function goodsOf(order: Order): ShownGoods {
  const { amounts, discount, charges, unpriced } = orderTotals(order.lines, order);
  return {
    lines: order.lines.map((line) => ({
      sku: line.sku,
      name: line.name,
      buyerItem: line.buyerItem ?? '',
      unit: line.unit,
      note: line.note ?? '',
      quantity: line.quantity,
      price: line.price,
      amount: lineTotal(line),
    })),
    currency: order.currency,
    discount,
    charges: [...charges],
    total: amounts[0]?.amount ?? null,
    unpriced,
  };
}

export const selectSent = (queries: Queries, { id }: Link) =>
  queries.selectFrom('buyerReply').where('offerId', '=', id).where('kind', '=', 'sent');

/** A quote that staff have deleted counts as cancelled. */
export async function findBuyersOrders(queries: Queries, link: Link): Promise<{ items: Listed[] }> {
  const rows =
    link.orderId === null
      ? await selectSent(queries, link)
          .leftJoin('savedOrder', 'savedOrder.id', 'orderId')
          .select(['orderId as id', 'orderName as number', 'at as date', 'stage', 'progress'])
          .orderBy('orderId', 'desc')
          .execute()
      : await queries
          .selectFrom('savedOrder')
          .select(['id', 'name as number', 'date', 'stage', 'progress'])
          .where('id', '=', link.orderId)
          .execute();
  const quotations = await selectInBatches(
    rows.map(({ id }) => id),
    (ids) =>
      queries
        .selectFrom('orderRevision')
        .select('orderId')
        .where('orderId', 'in', ids)
        .where('amendment', 'is', null),
  );
  const quoted = new Set(quotations.map(({ orderId }) => orderId));
  return {
    items: rows.map(({ id, number, date, stage, progress }) => ({
      id,
      number,
      date: date.slice(0, 10),
      state:
        stage === 'quote'
          ? quoted.has(id)
            ? 'quoted'
            : 'received'
          : stage === 'confirmed'
            ? stage
            : 'cancelled',
      progress: v.parse(ProgressSchema, progress ?? 'open'),
    })),
  };
}

async function shownRevision(
  queries: Queries,
  revision: Revision,
  { progress }: Order,
): Promise<BuyersOrder['revision']> {
  const { number, amendment, issuedAt, order } = revision;
  const { reference, paymentTerms, notes, validUntil, shipFrom, shipBy } = order;
  const reply = await queries
    .selectFrom('buyerReply')
    .select(['kind', 'name', 'at'])
    .where('orderId', '=', order.id)
    .where('revision', '=', number)
    .executeTakeFirst();
  const isQuotation = amendment === null;
  const hasLeft = progress === 'shipped' || progress === 'closed';
  const isOpen = isQuotation ? validUntil === null || validUntil >= today() : amendment > 0 && !hasLeft;
  return {
    ...goodsOf(order),
    number,
    amendment,
    issuedAt,
    reference,
    tradeTerm: incotermText(order),
    paymentTerms,
    notes,
    validUntil: isQuotation ? validUntil : null,
    shipFrom,
    shipBy,
    answer: reply ? { isAccepted: reply.kind === 'accepted', name: reply.name, at: reply.at } : null,
    mayAnswer: isOpen && !reply,
  };
}

export async function findBuyersOrder(queries: Queries, link: Link, id: number): Promise<BuyersOrder> {
  const listed = (await findBuyersOrders(queries, link)).items.find((each) => each.id === id);
  if (!listed) throw notOnLink();
  const reply = await selectSent(queries, link).select('sent').where('orderId', '=', id).executeTakeFirst();
  const sent = fromJson<Sent | null>(reply?.sent ?? 'null');
  if (listed.state === 'cancelled') return { ...listed, sent, revision: null, shipments: [], papers: [] };
  const order = await loadOrder(queries, id);
  const revision = await lastIssued(queries, order);
  return {
    ...listed,
    sent,
    revision: revision ? await shownRevision(queries, revision, order) : null,
    shipments: await queries
      .selectFrom('packingList')
      .select(['name', 'vessel', 'etd', 'eta', 'shippedOn'])
      .where('id', 'in', selectListsOf(queries, id))
      .where('isCancelled', '=', 0)
      .orderBy('id')
      .execute(),
    papers: (await loadPapers(queries, id))
      .filter(({ isReleased }) => isReleased)
      .map(({ kind, paperId, name }) => ({ kind, paperId, name })),
  };
}
