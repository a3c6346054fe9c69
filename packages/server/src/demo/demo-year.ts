import type { Order } from '@varia/core/contract/saved-orders.ts';
import { inDays } from '@varia/core/platform/formats/dates.ts';
import { serverItself } from '../platform/callers/caller.ts';
import type { Write } from '../platform/changes/store.ts';
import { frozenInvoice } from '../print/papers/commercial-invoice.ts';
import { addDocument, editDocument } from '../trade/documents/store.ts';
import { issueFor } from '../trade/invoices/issue.ts';
import { receiveAnswer, receiveOrder } from '../trade/offers/buyer/replies.ts';
import { loadLink } from '../trade/offers/stored.ts';
import { orderKind } from '../trade/orders/order-kind.ts';
import { packingListKind } from '../trade/orders/packing-list-kind.ts';
import { close } from '../trade/orders/progress.ts';
import { issue } from '../trade/orders/revisions.ts';
import { pack } from '../trade/orders/shipments.ts';
import { byId } from '../platform/db/rows.ts';
import { loadOrder, saveOrderLines, type StoredLine } from '../trade/orders/stored.ts';
import { addCertificate, storeCertificate } from './demo-certificate.ts';
import type { Installation } from '../platform/installation/installation.ts';

/* Two years of trade up to the day that the demo is loaded, so that there is a year before to compare with. */

const FIRST_DAY = -720;
const LEAD_DAYS = 60;
const acknowledge = ['below_minimum', 'incomplete', 'unbilled'];

type Fate = 'shipped' | 'closed' | 'cancelled' | 'partShipped' | 'uninvoiced' | 'leaving' | 'open' | 'quote';

/** By the days from today on which each was ordered. Trade grows, so they come closer together. */
function plannedOrders(): [day: number, fate: Fate][] {
  const past: [number, Fate][] = [];
  for (let day = FIRST_DAY; day < -75; day += day < -365 ? 24 : 16)
    past.push([day, past.length % 13 === 12 ? 'cancelled' : past.length % 9 === 8 ? 'closed' : 'shipped']);
  return [
    ...past,
    [-70, 'partShipped'],
    [-64, 'uninvoiced'],
    [-56, 'leaving'],
    [-48, 'open'],
    [-27, 'quote'],
    [-20, 'open'],
    [-6, 'quote'],
  ];
}

/** The first variation of each product that everybody may buy. */
async function loadGoods({ queries }: Write) {
  const rows = await queries
    .selectFrom('variation')
    .innerJoin('product', 'product.id', 'productId')
    .select(['productId as id', 'sku', 'price'])
    .where('product.status', '=', 'active')
    .where('variation.status', '=', 'active')
    .where('isExclusive', '=', 0)
    .where('price', 'is not', null)
    .where('cost', 'is not', null)
    .where('packing', 'is not', null)
    .orderBy('productId')
    .orderBy('position', 'desc')
    .execute();
  return [...byId(rows).values()];
}

async function ship(write: Write, order: Order, fate: Fate, day: number): Promise<void> {
  const isPart = fate === 'closed' || fate === 'partShipped';
  const lines = isPart
    ? order.lines.slice(1).map(({ lineId, quantity }) => ({ lineId, quantity }))
    : undefined;
  const { id, version } = await pack(write, { id: order.id, lines, acknowledge });
  const etd = day + LEAD_DAYS;
  await editDocument(write, packingListKind, {
    id,
    version,
    date: inDays(Math.min(0, etd - 4)),
    vessel: 'Northern Example',
    etd: inDays(etd),
    eta: inDays(etd + 30),
    shippedOn: fate === 'leaving' ? null : inDays(etd),
    acknowledge,
  });
  // Closing and invoicing go by the day on which they are done, which the demo sets back.
  const date = inDays(etd);
  if (fate === 'closed') {
    await close(write, { id: order.id, acknowledge });
    await write.queries
      .updateTable('savedOrder')
      .set({ closedOn: date })
      .where('id', '=', order.id)
      .execute();
  }
  if (fate === 'leaving' || fate === 'uninvoiced') return;
  await issueFor(write, { id, acknowledge }, async (data, number) => ({
    paper: await frozenInvoice({ ...data, date }, number),
    questions: [],
  }));
  await write.queries.updateTable('invoice').set({ date }).where('packingListId', '=', id).execute();
}

/** Papers are issued, and costs recorded, on the day that it is done. The demo sets that back to the order's date. */
async function dateBack({ queries }: Write, { id, date }: Order): Promise<void> {
  await queries
    .updateTable('orderRevision')
    .set({ issuedAt: `${date}T12:00:00.000Z` })
    .where('orderId', '=', id)
    .execute();
  const lines: StoredLine[] = (await loadOrder(queries, id)).lines;
  await saveOrderLines(queries, {
    id,
    lines: lines.map((line) =>
      line.recorded ? { ...line, recorded: { ...line.recorded, on: date } } : line,
    ),
  });
}

async function addYears(write: Write): Promise<void> {
  const goods = await loadGoods(write);
  const customers = await write.queries.selectFrom('customer').select('id').orderBy('id').execute();
  const linesOf = (index: number) =>
    Array.from(
      { length: 3 + (index % 3) },
      (_, place) => goods[(index * 7 + place * 11) % goods.length],
    ).flatMap((each, place) =>
      each
        ? { sku: each.sku, quantity: 12 * (1 + ((index + place) % 4)) * ((each.price ?? 0) < 60e6 ? 4 : 1) }
        : [],
    );
  const planned = plannedOrders();
  for (const [index, [day, fate]] of planned.entries()) {
    const order = await addDocument(write, orderKind, {
      customerId: customers[(index + Math.floor(index / 4)) % customers.length]?.id,
      stage: fate === 'quote' || fate === 'cancelled' ? fate : 'confirmed',
      date: inDays(day),
      validUntil: fate === 'quote' ? inDays(day + 30) : null,
      shipBy: inDays(day + LEAD_DAYS),
      reference: `PO ${5100 + index * 7}`,
      discount: index % 5 === 0 ? '3' : null,
      lines: linesOf(index),
      acknowledge,
    });
    if (fate === 'quote') await issue(write, { id: order.id, acknowledge }, () => Promise.resolve());
    else if (fate !== 'open' && fate !== 'cancelled') await ship(write, order, fate, day);
    await dateBack(write, order);
  }

  const link = await loadLink(write.queries, 1);
  const ofBuyer = { ...write, author: { ...write.author, caller: { kind: 'buyer', link } as const } };
  const sent = (place: number) =>
    receiveOrder(ofBuyer, link, {
      name: 'Purchasing',
      reference: `PO 771${place}`,
      note: '',
      lines: linesOf(planned.length + place),
    });
  for (const [place, isAccepted] of [true, false].entries()) {
    const { id } = await sent(place);
    const { revision } = await issue(write, { id, acknowledge }, () => Promise.resolve());
    const note = isAccepted ? '' : 'We have put this range off until next season.';
    await receiveAnswer(ofBuyer, link, { id, revision, isAccepted, name: 'Purchasing', note });
  }
  await sent(2);
}

/** Call it once, after the demo's catalogue has been loaded. */
export async function loadDemoYears(installation: Installation): Promise<void> {
  const { database } = installation;
  const certificate = await storeCertificate(installation);
  await database.write(async (queries) => {
    const author = { caller: serverItself, action: 'demoCatalogue' } as const;
    const write = { queries, dialect: database.dialect, author };
    await addYears(write);
    const goods = await loadGoods(write);
    await addCertificate(
      write,
      certificate,
      goods.slice(0, 6).map(({ id }) => id),
    );
  });
}
