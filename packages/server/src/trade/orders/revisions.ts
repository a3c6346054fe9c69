import { issueQuote, listRevisions } from '@varia/core/contract/orders.ts';
import type { Company } from '@varia/core/contract/packing.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { changesBetween, type OrderChange } from '@varia/core/trade/orders/changes.ts';
import { loadCompany } from '../../office/company/store.ts';
import { refuseIfStale } from '../../platform/changes/stale.ts';
import { recordChanges, type Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { conflict, notFound } from '../../platform/errors/refusals.ts';
import { withPaperNumbers } from '../../platform/languages/in-language.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';
import { loadDocument } from '../documents/store.ts';
import { orderRules } from './change-rules.ts';
import { orderKind } from './order-kind.ts';

/** All that an order's paper is printed from. A revision keeps it, so that it prints as it was. */
export interface OrderPaper {
  order: Order;
  company: Company;
  languageCode: string;
  /** How it differs from the revision before. */
  changes: OrderChange[];
}

export async function loadRevision(queries: Queries, orderId: number, number: number) {
  const row = await queries
    .selectFrom('orderRevision')
    .selectAll()
    .where('orderId', '=', orderId)
    .where('number', '=', number)
    .executeTakeFirst();
  if (!row)
    throw notFound(
      t('There is no revision {number} of the order with the id {orderId}.', { number, orderId }),
      t('Issue the quote first.'),
    );
  return { number, issuedAt: row.issuedAt, issuedBy: row.issuedBy, ...fromJson<OrderPaper>(row.paper) };
}

/** For a screen, which writes the numbers in its changes as its user's language does. */
export async function findRevision(queries: Queries, orderId: number, number: number) {
  const revision = await loadRevision(queries, orderId, number);
  const previous = number > 1 && (await loadRevision(queries, orderId, number - 1));
  return { ...revision, changes: previous ? changesBetween(previous.order, revision.order) : [] };
}

async function changesSinceIssued(queries: Queries, order: Order): Promise<OrderChange[]> {
  return order.revision === 0
    ? []
    : changesBetween((await loadRevision(queries, order.id, order.revision)).order, order);
}

/** The order as it is now. Its `changes` are those since it was last issued. */
export async function paperOf(queries: Queries, order: Order): Promise<OrderPaper> {
  const { languageCode } = await loadBuyer(queries, { customerId: order.customerId });
  return {
    order,
    company: await loadCompany(queries),
    languageCode,
    changes: await withPaperNumbers(() => changesSinceIssued(queries, order)),
  };
}

export async function issue(write: Write, { id, version }: ParsedInputOf<typeof issueQuote>): Promise<Order> {
  const { queries, author } = write;
  const before = await loadDocument(queries, orderKind, id);
  if (before.stage !== 'quote')
    throw conflict(
      'not_a_quote',
      t(
        '{name} is {stage, select, confirmed {confirmed} other {cancelled}}, and only a quote can be issued. Make it a quote again first.',
        { name: before.name, stage: before.stage },
      ),
    );
  await refuseIfStale(queries, 'savedOrder', before, version ?? before.version);
  const paper = await paperOf(queries, before);
  if (before.revision > 0 && paper.changes.length === 0) return before;

  const raised = { revision: before.revision + 1, version: before.version + 1 };
  const order = { ...before, ...raised };
  await queries.updateTable('savedOrder').set(raised).where('id', '=', id).execute();
  await queries
    .insertInto('orderRevision')
    .values({
      orderId: id,
      number: order.revision,
      issuedAt: new Date().toISOString(),
      issuedBy: author.actor,
      summary: JSON.stringify(order.summary),
      paper: JSON.stringify({ ...paper, order }),
    })
    .execute();
  await recordChanges(queries, author, [
    {
      entity: 'savedOrder',
      rules: orderRules,
      entityId: id,
      label: order.name,
      before: { revision: before.revision || null },
      after: { revision: order.revision },
    },
  ]);
  return order;
}

export async function findRevisions(
  queries: Queries,
  { id }: { id: number },
): Promise<OutputOf<typeof listRevisions>> {
  const changes = await changesSinceIssued(queries, await loadDocument(queries, orderKind, id));
  const rows = await queries
    .selectFrom('orderRevision')
    .select(['number', 'issuedAt', 'issuedBy', 'summary'])
    .where('orderId', '=', id)
    .orderBy('number', 'desc')
    .execute();
  return { items: rows.map((row) => ({ ...row, summary: fromJson(row.summary) })), changes };
}
