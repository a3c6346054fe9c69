import type { answerRevision, BuyersOrder, sendOrder, Sent } from '@varia/core/contract/buyer.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { checkedPlan } from '@varia/core/trade/shipping/checked-plan.ts';
import type { ShipmentLine } from '@varia/core/trade/shipping/shipment-plan.ts';
import type { Link } from '../../../platform/callers/caller.ts';
import type { Write } from '../../../platform/changes/store.ts';
import type { Queries } from '../../../platform/db/dialect.ts';
import { takeId } from '../../../platform/db/ids.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { conflict, invalidInput } from '../../../platform/errors/refusals.ts';
import { scopeOfLink } from '../../../pricing/variation-lists/scope.ts';
import { findPickable } from '../../bundles/options.ts';
import { addDocument } from '../../documents/store.ts';
import { logOnOrder } from '../../orders/change-rules.ts';
import { orderKind } from '../../orders/order-kind.ts';
import { loadOrder } from '../../orders/stored.ts';
import { hashOf } from '../tokens.ts';
import { countVisit } from './entry.ts';
import { findBuyersOrder, goodsOf, selectSent } from './orders.ts';
import { loadContainerSizes } from '../../packing/calculate.ts';
import { inDays } from '@varia/core/platform/formats/dates.ts';

/* The two things that a buyer can write. Neither confirms anything. */

type Sending = ParsedInputOf<typeof sendOrder>;

/** An order that is sent on the link's last day must leave time to quote and to accept it. */
const LEAST_VALID_DAYS = 14;
const DAY_MS = 86_400_000;
const dayAgo = () => new Date(Date.now() - DAY_MS).toISOString();

async function addReply(queries: Queries, reply: Omit<Tables['buyerReply'], 'id' | 'isNew'>): Promise<void> {
  await queries
    .insertInto('buyerReply')
    .values({ ...reply, id: await takeId(queries, 'buyerReply'), isNew: 1 })
    .execute();
  await countVisit(queries, reply.offerId);
}

/** The same draft is always a repeat. So is the same order while its quote is open, or for a day if that has been confirmed. */
const findRepeated = (queries: Queries, link: Link, fingerprint: string, draftKey: string | undefined) =>
  selectSent(queries, link)
    .leftJoin('savedOrder', 'savedOrder.id', 'orderId')
    .select(['orderId', 'fingerprint'])
    .where((eb) =>
      eb.or([
        ...(draftKey ? [eb('draftKey', '=', draftKey)] : []),
        eb('fingerprint', '=', fingerprint).and(
          eb('stage', '=', 'quote').or(eb('stage', '=', 'confirmed').and('at', '>', dayAgo())),
        ),
      ]),
    )
    .orderBy('orderId', 'desc')
    .executeTakeFirst();

async function refuseTooMany(queries: Queries, link: Link): Promise<void> {
  const recent = await selectSent(queries, link).select('id').where('at', '>', dayAgo()).execute();
  if (recent.length < limits.buyerOrdersPerDay) return;
  const message = t('A link takes {count} orders a day. Send this one tomorrow, or get in touch with us.', {
    count: limits.buyerOrdersPerDay,
  });
  throw new ApiError(429, { code: 'too_many_orders', message });
}

/** The lines with their goods, as the link shows them. */
async function offeredLines(queries: Queries, link: Link, lines: Sending['lines']) {
  const references = lines.map(({ sku }) => ({ sku }));
  const { options } = await findPickable(queries, references, await scopeOfLink(queries, link));
  const problems = lines.flatMap(({ sku }, index) => {
    const option = options[index];
    const problem = !option
      ? t('{sku} is not on offer', { sku })
      : options.findIndex((other) => other?.id === option.id) < index && t('{sku} is on two lines', { sku });
    return problem ? [[`lines.${index}.sku`, problem]] : [];
  });
  if (problems.length > 0) throw invalidInput(Object.fromEntries(problems.slice(0, limits.namedProblems)));
  return lines.flatMap(({ quantity }, index) => (options[index] ? { ...options[index], quantity } : []));
}

/** Filling searches for longer than an order's page does, so staff would not find the buyer's plan again by themselves. */
async function targetOf(queries: Queries, { container, loads = [] }: Sending, lines: ShipmentLine[]) {
  const hold = (await loadContainerSizes(queries)).find(({ name }) => name === container?.name);
  if (!container || !hold) return {};
  const loadPlan = loads.length === container.count ? checkedPlan(lines, hold, loads) : null;
  return { targetContainer: hold.name, targetCount: container.count, loadPlan };
}

export async function receiveOrder(
  write: Write,
  link: Link,
  sending: Sending,
): Promise<OutputOf<typeof sendOrder>> {
  const { queries } = write;
  const { name, reference, note } = sending;
  const goods = sending.lines.map(({ sku, quantity }) => `${quantity} ${sku}`).toSorted();
  const fingerprint = hashOf(JSON.stringify([name, reference, note, goods]));
  const repeated = await findRepeated(queries, link, fingerprint, sending.draftKey);
  if (repeated)
    return {
      ...(await findBuyersOrder(queries, link, repeated.orderId)),
      isRepeat: true,
      differs: repeated.fingerprint !== fingerprint,
    };
  await refuseTooMany(queries, link);

  const lines = await offeredLines(queries, link, sending.lines);
  const owner = await queries
    .selectFrom('account')
    .select('id')
    .where('id', '=', link.ownerId ?? '')
    .where('status', '=', 'active')
    .executeTakeFirst();
  const order = await addDocument(write, orderKind, {
    customerId: link.customerId,
    currency: link.currency,
    stage: 'quote',
    validUntil: link.validUntil > inDays(LEAST_VALID_DAYS) ? link.validUntil : inDays(LEAST_VALID_DAYS),
    ownerId: owner?.id ?? null,
    reference,
    notes: note && `${name}: ${note}`,
    ...(await targetOf(queries, sending, lines)),
    lines: sending.lines,
  });
  const at = new Date().toISOString();
  const shown = goodsOf(order);
  const sent: Sent = {
    ...shown,
    lines: shown.lines.map((line, index) => ({ ...line, buyerItem: lines[index]?.buyerItem ?? '' })),
    at,
    name,
    reference,
    note,
  };
  await addReply(queries, {
    offerId: link.id,
    orderId: order.id,
    orderName: order.name,
    kind: 'sent',
    revision: null,
    name,
    note,
    at,
    draftKey: sending.draftKey ?? null,
    fingerprint,
    sent: JSON.stringify(sent),
  });
  return { ...(await findBuyersOrder(queries, link, order.id)), isRepeat: false, differs: false };
}

/** A revision has one answer. Given again, the same answer changes nothing. */
export async function receiveAnswer(
  write: Write,
  link: Link,
  { id, revision: number, isAccepted, name, note }: ParsedInputOf<typeof answerRevision>,
): Promise<BuyersOrder> {
  const { queries } = write;
  const shown = await findBuyersOrder(queries, link, id);
  const { revision } = shown;
  if (revision && revision.number !== number)
    throw conflict('newer_revision', t('We have issued a newer version. Please read that one first.'));
  if (revision?.answer?.isAccepted === isAccepted) return shown;
  if (!revision?.mayAnswer)
    throw conflict('no_answer_due', t('This can no longer be answered here. Please get in touch with us.'));
  await addReply(queries, {
    offerId: link.id,
    orderId: id,
    orderName: shown.number,
    kind: isAccepted ? 'accepted' : 'declined',
    revision: number,
    name,
    note,
    at: new Date().toISOString(),
    draftKey: null,
    fingerprint: null,
    sent: null,
  });
  await logOnOrder(
    write,
    await loadOrder(queries, id),
    { reply: null },
    { reply: { revision: number, name, note } },
  );
  return findBuyersOrder(queries, link, id);
}
