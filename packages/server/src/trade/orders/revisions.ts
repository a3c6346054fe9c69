import type { getRevision, issueQuote, listRevisions } from '@varia/core/contract/orders.ts';
import type { Company } from '@varia/core/contract/packing.ts';
import { orders, type Order } from '@varia/core/contract/saved-orders.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { wordedLanguage } from '@varia/core/platform/papers/words.ts';
import { changesBetween, type OrderChange, replaced } from '@varia/core/trade/orders/changes.ts';
import { photoOf } from '@varia/core/trade/orders/line.ts';
import { keepPrinted, storedNameOf } from '../../catalogue/images/printed.ts';
import { loadCompany } from '../../office/company/store.ts';
import { traitsOf } from '../../platform/callers/caller.ts';
import { refuseIfStale } from '../../platform/changes/stale.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { conflict, notFound, questionOn } from '../../platform/errors/refusals.ts';
import { inPaperLanguage } from '../../platform/languages/in-language.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';
import { loadPaperFacts, type PaperFacts } from '../documents/paper-facts.ts';
import { setOnOrder } from './change-rules.ts';
import { loadOrder } from './stored.ts';
import type { Question } from '@varia/core/platform/api/api-error.ts';
import { pack, unpack } from '../../platform/db/packed.ts';

/*
 * An order has two series of papers: its quotations, and its proforma invoices. The first proforma invoice is kept when
 * it is confirmed, under the number 0, and each later one is an amendment.
 */

/** All that an order's paper is printed from. A revision keeps it, so that it prints as it was. */
export interface OrderPaper {
  order: Order;
  company: Company;
  languageCode: string;
  /** A paper that was issued by release 2 has none. */
  facts?: PaperFacts;
  /** How it differs from the one before in its series. */
  changes: OrderChange[];
}

const selectRevisions = (queries: Queries, orderId: number) =>
  queries
    .selectFrom('orderRevision')
    .select(['number', 'amendment', 'issuedAt', 'issuedBy'])
    .where('orderId', '=', orderId)
    .orderBy('number', 'desc');

export async function loadRevision(queries: Queries, orderId: number, number: number) {
  const row = await selectRevisions(queries, orderId)
    .select('paper')
    .where('number', '=', number)
    .executeTakeFirst();
  if (!row)
    throw notFound(
      t('There is no revision {number} of the order with the id {orderId}.', { number, orderId }),
      t('Issue the quote first.'),
    );
  const { paper, ...issued } = row;
  return { ...issued, ...fromJson<OrderPaper>(await unpack(paper)) };
}
export type Revision = Awaited<ReturnType<typeof loadRevision>>;

/** The latest paper of the series that an order in this stage belongs to. A cancelled one belongs to none. */
export async function lastIssued(
  queries: Queries,
  { id, stage, revision }: Order,
  upTo = revision,
): Promise<Revision | undefined> {
  if (stage === 'cancelled') return undefined;
  const last = await selectRevisions(queries, id)
    .where('amendment', stage === 'quote' ? 'is' : 'is not', null)
    .where('number', '<=', upTo)
    .executeTakeFirst();
  return last && loadRevision(queries, id, last.number);
}

const letterheadOf = ({
  company: { name, address, phone, email, website, taxNumber, eori, logoId },
}: OrderPaper) => JSON.stringify([name, address, phone, email, website, taxNumber, eori || '', logoId]);

function differences(before: OrderPaper | undefined, after: OrderPaper): OrderChange[] {
  if (!before) return [];
  return [
    ...replaced('', 'letterhead', letterheadOf(before), letterheadOf(after)),
    ...replaced('', 'language', wordedLanguage(before.languageCode), wordedLanguage(after.languageCode)),
    ...(before.facts && after.facts
      ? replaced('', 'taxNumber', JSON.stringify(before.facts.buyer), JSON.stringify(after.facts.buyer))
      : []),
    ...changesBetween(before.order, after.order),
  ];
}

async function paperOfToday(queries: Queries, order: Order): Promise<OrderPaper> {
  const { languageCode } = await loadBuyer(queries, { customerId: order.customerId });
  const facts = await loadPaperFacts(
    queries,
    order.customerId,
    order.lines.flatMap((line) => line.parts ?? line).map(({ id }) => id),
  );
  return {
    order,
    company: { ...(await loadCompany(queries)), clauses: [] },
    languageCode,
    facts,
    changes: [],
  };
}

/** The order as it is now, with its changes since it was last issued. `issued` is that paper, if the order is still as it has it. */
export async function paperOf(
  queries: Queries,
  order: Order,
): Promise<{ paper: OrderPaper; issued: Revision | undefined; isFirst: boolean }> {
  const last = await lastIssued(queries, order);
  const now = await paperOfToday(queries, order);
  const changes = inPaperLanguage(wordedLanguage(now.languageCode), () => differences(last, now));
  const isAsIssued = changes.every(({ subject }) =>
    ['letterhead', 'language', 'taxNumber'].includes(subject),
  );
  return { paper: { ...now, changes }, issued: isAsIssued ? last : undefined, isFirst: !last };
}

/** A paper's changes once more, with their numbers and dates in another language. */
export async function changesIn(
  queries: Queries,
  paper: OrderPaper & { number?: number },
  language: string,
): Promise<OrderChange[]> {
  const before = await lastIssued(
    queries,
    paper.order,
    paper.number === undefined ? undefined : paper.number - 1,
  );
  return inPaperLanguage(language, () => differences(before, paper));
}

async function freeze(
  { queries, author }: Write,
  paper: OrderPaper,
  number: number,
  amendment: number | null,
): Promise<void> {
  const { order, company } = paper;
  await queries
    .insertInto('orderRevision')
    .values({
      orderId: order.id,
      number,
      amendment,
      issuedAt: new Date().toISOString(),
      issuedBy: traitsOf(author.caller).name,
      summary: JSON.stringify(order.summary),
      paper: await pack(JSON.stringify(paper)),
    })
    .execute();
  await keepPrinted(queries, [storedNameOf(company.logo), ...order.lines.map(photoOf)]);
}

/** An order that has been confirmed before keeps its papers, and what differs since needs an amendment. */
export async function keepConfirmation(write: Write, order: Order): Promise<void> {
  if (!(await lastIssued(write.queries, order)))
    await freeze(write, await paperOfToday(write.queries, order), 0, 0);
}

/** `check` sees the paper before it is frozen, and may refuse it. */
export async function issue(
  write: Write,
  { id, version }: ParsedInputOf<typeof issueQuote>,
  check: (paper: OrderPaper) => Promise<void>,
): Promise<Order> {
  const before = await loadOrder(write.queries, id);
  const { name, stage, revision } = before;
  if (stage === 'cancelled')
    throw conflict('cancelled_order', t('{name} is cancelled, so nothing can be issued for it.', { name }));
  await refuseIfStale(
    write,
    { entity: 'savedOrder', fields: orders.fields },
    before,
    version ?? before.version,
  );
  const { paper, isFirst } = await paperOf(write.queries, before);
  if (!isFirst && paper.changes.length === 0) return before;
  await check(paper);

  const amendment = before.amendment + Number(stage === 'confirmed');
  const order = await setOnOrder(write, before, {
    revision: revision + 1,
    amendment,
    version: before.version + 1,
  });
  await freeze(write, { ...paper, order }, order.revision, stage === 'confirmed' ? amendment : null);
  return order;
}

/** For a quote that is being confirmed, if its buyer's last answer is not a yes to what it says now. */
export async function questionOnAnswer(queries: Queries, order: Order): Promise<Question[]> {
  const { kind, revision } =
    (await queries
      .selectFrom('buyerReply')
      .select(['kind', 'revision'])
      .where('orderId', '=', order.id)
      .orderBy('id', 'desc')
      .executeTakeFirst()) ?? {};
  if (!revision) return [];
  if (kind === 'declined')
    return questionOn('not_accepted', [t('The buyer has declined revision {revision}.', { revision })]);
  const accepted = await loadRevision(queries, order.id, revision);
  const hasChanged = changesBetween(accepted.order, order).length > 0;
  return questionOn('not_accepted', hasChanged ? [t('It has changed since the buyer accepted it.')] : []);
}

/* For a screen, which writes the numbers in changes as its user's language does. */

export async function findRevision(
  queries: Queries,
  { id, number }: ParsedInputOf<typeof getRevision>,
): Promise<OutputOf<typeof getRevision>> {
  const revision = await loadRevision(queries, id, number);
  const { company: _company, languageCode: _language, facts: _facts, ...shown } = revision;
  return { ...shown, changes: differences(await lastIssued(queries, revision.order, number - 1), revision) };
}

export async function findRevisions(
  queries: Queries,
  { id }: { id: number },
): Promise<OutputOf<typeof listRevisions>> {
  const order = await loadOrder(queries, id);
  const rows = await selectRevisions(queries, id).select('summary').execute();
  const all = rows.map((row) => ({ ...row, summary: fromJson<Order['summary']>(row.summary) }));
  return {
    items: all.filter(({ number }) => number > 0),
    confirmation: all.find(({ number }) => number === 0) ?? null,
    changes: differences(await lastIssued(queries, order), await paperOfToday(queries, order)),
  };
}
