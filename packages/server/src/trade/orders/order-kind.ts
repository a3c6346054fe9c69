import { type Order, OrderFilterSchema } from '@varia/core/contract/saved-orders.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { IdSchema } from '@varia/core/platform/validation/fields.ts';
import { withRowIds } from '@varia/core/platform/validation/row-ids.ts';
import { REQUIRED_MESSAGE } from '@varia/core/platform/validation/rules.ts';
import { goodsKey, orderedGoods } from '@varia/core/trade/orders/fulfilment.ts';
import type { GivenLine } from '@varia/core/trade/orders/given-line.ts';
import { orderDefaults } from '@varia/core/trade/orders/terms.ts';
import { orderTotals } from '@varia/core/trade/orders/totals.ts';
import { expressionBuilder } from 'kysely';
import * as v from 'valibot';
import { loadDefaults, refuseUnknownCurrency } from '../../catalogue/stored/currencies.ts';
import { loadCompany } from '../../office/company/store.ts';
import { permissionsOf } from '../../platform/callers/caller.ts';
import { notPermitted } from '../../platform/callers/not-permitted.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson, given } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { askFirst, conflict, invalidInput, questionOn, someOf } from '../../platform/errors/refusals.ts';
import { GONE } from '../../platform/records/references.ts';
import { rememberNewNumbers } from '../documents/buyer-items.ts';
import { withUnits } from '../documents/line-units.ts';
import { untie } from './packing-list-kind.ts';
import { savingOf, type DocumentKind, type Saving } from '../documents/store.ts';
import { orderRules } from './change-rules.ts';
import {
  linesGone,
  questionsOnConfirming,
  questionsOnShipped,
  refuseWhatDoesNotFit,
} from './order-checks.ts';
import { followProgress } from './progress.ts';
import { loadRates, withRecordedCosts } from './record-costs.ts';
import { keepConfirmation, questionOnAnswer } from './revisions.ts';
import { loadPacked, saveOrderLines, type StoredLine, storedOrders } from './stored.ts';
import { takeLines } from './take-lines.ts';
import { documentMatches } from '../../platform/db/paging.ts';

const GivenSchema = v.object({
  customerId: v.optional(IdSchema),
  customerName: v.optional(v.string()),
  currency: v.nullish(v.string()),
  // They have passed the endpoint's schema.
  lines: v.optional(v.custom<GivenLine[]>(Array.isArray)),
});

async function fillIn(write: Write, fields: object, before: Order | null): Promise<object> {
  const {
    queries,
    author: { caller },
  } = write;
  const {
    customerId = before?.customerId,
    customerName,
    currency: wanted,
    lines: givenLines,
  } = v.parse(GivenSchema, fields);
  if (customerId === undefined) throw invalidInput({ customerId: t(REQUIRED_MESSAGE) });
  if (before && before.customerId !== customerId)
    throw invalidInput({ customerId: t('Its prices are this customer’s. Save a new order for another') });
  const customer = await queries
    .selectFrom('customer')
    .selectAll()
    .where('id', '=', customerId)
    .executeTakeFirst();
  if (!customer) throw invalidInput({ customerId: t(GONE) });

  const currency = wanted ?? before?.currency ?? customer.currency ?? (await loadDefaults(queries)).currency;
  const isConverted = before !== null && currency !== before.currency;
  if (currency !== before?.currency) await refuseUnknownCurrency(queries, currency);
  if (
    isConverted &&
    before.discount &&
    before.discountKind === 'amount' &&
    !permissionsOf(caller).editsPrices
  )
    throw notPermitted('editsPrices', (permission) =>
      t('Changing the currency of an order with a fixed discount needs the permission {permission}.', {
        permission,
      }),
    );
  // An amount is never relabelled.
  for (const [field, isAmount] of Object.entries({
    charges: before?.charges.length,
    discount: before?.discountKind === 'amount' && before.discount,
  }))
    if (isConverted && isAmount && !(field in fields))
      throw invalidInput({ [field]: t('Give it again, in {currency}', { currency }) });

  const lines = givenLines ?? (isConverted ? before.lines.map(({ lineId }) => ({ lineId })) : undefined);
  const defaults = !before && {
    ...orderDefaults({ ...customer, contacts: fromJson(customer.contacts) }, await loadCompany(queries)),
    customerAddress: customer.address,
    ownerId: caller.kind === 'staff' ? caller.user.id : null,
  };
  return {
    ...defaults,
    ...fields,
    currency,
    customerName: (customerName ?? before?.customerName) || customer.name,
    ...given({
      lines:
        lines &&
        (await takeLines(savingOf(write, fields), lines, { customerId, currency }, before?.lines ?? [])),
    }),
  };
}

/** A quote has no recorded costs. In a confirmed order, each line has those of the day on which it came to be confirmed. */
function withCosts(
  queries: Queries,
  { stage, lines, currency }: Pick<Order, 'stage' | 'currency'> & { lines: StoredLine[] },
  before: Order | null,
): Promise<StoredLine[]> | StoredLine[] {
  if (stage === 'quote')
    return lines.map((line) =>
      line.recorded ? { ...line, recorded: undefined, cost: line.isCustom ? line.cost : undefined } : line,
    );
  if (stage === 'cancelled') return lines;
  const confirmed = before?.stage === 'confirmed' && before.currency === currency ? before.lines : [];
  const known = new Set(orderedGoods(confirmed).map(goodsKey));
  const costs = new Map(before?.lines.map(({ lineId, cost }) => [lineId, cost]));
  const isDue = (line: StoredLine) =>
    (line.isCustom && line.cost !== costs.get(line.lineId)) ||
    (!(line.recorded && before?.stage === 'cancelled') &&
      orderedGoods([line]).some((goods) => !known.has(goodsKey(goods))));
  return withRecordedCosts(queries, lines, new Set(lines.filter(isDue)));
}

async function complete(
  { queries, acknowledge }: Saving,
  wanted: Order,
  before: Order | null,
): Promise<Order> {
  const order = {
    ...wanted,
    charges: withRowIds(wanted.charges, before?.charges, ({ name }) => name),
    contacts: withRowIds(wanted.contacts, before?.contacts, ({ name }) => name),
    lines: await withUnits<StoredLine>(queries, wanted.lines, before?.lines),
  };
  await refuseWhatDoesNotFit(queries, order, before);
  askFirst(
    [
      ...(before ? await questionsOnShipped(queries, order, before) : []),
      ...questionsOnConfirming(order, before),
      ...(before?.stage === 'quote' && order.stage === 'confirmed'
        ? await questionOnAnswer(queries, order)
        : []),
    ],
    acknowledge,
  );
  const lines = await withCosts(queries, order, before);
  const keepsRates = before && !(order.stage === 'confirmed' && before.stage === 'quote');
  const { amounts, unpriced } = orderTotals(lines, order);
  return {
    ...order,
    lines,
    terms: {
      ...(keepsRates ? before.terms : await loadRates(queries)),
      customer: order.customerName,
      address: order.customerAddress,
    },
    summary: { lines: lines.length, amounts, unpriced },
  };
}

async function release(saving: Saving, order: Order): Promise<void> {
  const { queries } = saving;
  const { id, name } = order;
  const invoice = await queries
    .selectFrom('invoiceBill')
    .select('invoiceId')
    .where('orderId', '=', id)
    .executeTakeFirst();
  if (invoice || order.revision > 0)
    throw conflict(
      'in_use',
      t('Papers have been issued for {name}, and they are kept. Archive it instead.', { name }),
    );
  const lists = [...new Set((await loadPacked(queries, id)).map(({ list }) => list))];
  const sentence = t(
    'It has been packed in {listNames}. The packing stays, but without the order it has no prices and no invoice.',
    {
      listNames: someOf(lists),
    },
  );
  askFirst(questionOn('packed', lists.length > 0 ? [sentence] : []), saving.acknowledge);
  await untie(saving, id, linesGone(order, { lines: [] }), { isDeleted: true });
  if (await queries.selectFrom('offer').select('id').where('orderId', '=', id).executeTakeFirst())
    throw conflict(
      'in_use',
      t('{name} has been shared with the buyer. Cancel or archive it instead.', { name }),
    );
  await queries.updateTable('buyerReply').set({ isNew: 0 }).where('orderId', '=', id).execute();
  for (const table of ['orderRevision', 'orderAttachment', 'releasedPaper', 'soldLine', 'orderLine'] as const)
    await queries.deleteFrom(table).where('orderId', '=', id).execute();
}

export const orderKind: DocumentKind<Order> = {
  ...storedOrders,
  rules: orderRules,
  prefix: 'OR',
  aliasesOf: ({ customerName, reference, lines }) => [
    customerName,
    reference,
    ...lines.flatMap(({ sku, name, buyerItem = '', parts = [] }) => [
      sku,
      name,
      buyerItem,
      ...parts.map((part) => part.sku),
    ]),
  ],
  conditionsOf(input, dialect) {
    const { from, to, ...equal } = v.parse(OrderFilterSchema, input);
    const eb = expressionBuilder<Tables, 'savedOrder'>();
    return [
      documentMatches(dialect, 'savedOrder', input.q),
      eb.and(given(equal)),
      ...(equal.progress ? [eb('stage', '=', 'confirmed')] : []),
      ...(from ? [eb('date', '>=', from)] : []),
      ...(to ? [eb('date', '<=', to)] : []),
    ];
  },
  fillIn,
  complete,
  async saveLines(write, order, before) {
    if (before) await untie(write, order.id, linesGone(before, order), { isDeleted: false });
    await saveOrderLines(write.queries, order);
  },
  async follow(write, order, before) {
    await followProgress(write, order);
    if (order.stage === 'confirmed' && before?.stage !== 'confirmed') await keepConfirmation(write, order);
    await rememberNewNumbers(write, order.customerId, order.lines, before?.lines ?? []);
  },
  release,
};
