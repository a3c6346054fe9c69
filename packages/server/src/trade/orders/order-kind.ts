import { type Order, OrderFilterSchema, orders } from '@varia/core/contract/saved-orders.ts';
import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { roundedRate } from '@varia/core/platform/money/exchange.ts';
import { IdSchema } from '@varia/core/platform/validation/fields.ts';
import { withRowIds } from '@varia/core/platform/validation/row-ids.ts';
import { REQUIRED_MESSAGE } from '@varia/core/platform/validation/rules.ts';
import type { SavedLine, ShortLine } from '@varia/core/trade/orders/line.ts';
import { currencyProblem } from '@varia/core/trade/orders/prices.ts';
import { orderDefaults } from '@varia/core/trade/orders/terms.ts';
import { adjustmentProblems, orderTotals } from '@varia/core/trade/orders/totals.ts';
import { expressionBuilder } from 'kysely';
import * as v from 'valibot';
import type { Use } from '../../catalogue/lookups/lookup.ts';
import { loadCurrencies, loadDefaults, refuseUnknownCurrency } from '../../catalogue/stored/currencies.ts';
import { loadCompany } from '../../office/company/store.ts';
import { notPermitted } from '../../platform/changes/permitted.ts';
import { recordChanges } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson, given } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { conflict, invalidInput } from '../../platform/errors/refusals.ts';
import { GONE } from '../../platform/records/references.ts';
import { rememberNewNumbers } from '../documents/buyer-items.ts';
import { withUnits } from '../documents/line-units.ts';
import { packingListKind } from '../documents/packing-list-kind.ts';
import { type DocumentKind, editDocument } from '../documents/store.ts';
import { orderRules } from './change-rules.ts';
import { indexLines } from './line-facts.ts';
import { refuseOwnPrices } from './own-prices.ts';
import { wholeLines } from './whole-lines.ts';

async function termsOf(queries: Queries, customerId: number): Promise<Order['terms']> {
  const customer = await queries
    .selectFrom('customer')
    .select(['name', 'address'])
    .where('id', '=', customerId)
    .executeTakeFirst();
  if (!customer) throw invalidInput({ customerId: t(GONE) });
  const rates = [...(await loadCurrencies(queries)).values()].flatMap((currency) => {
    const rate = roundedRate(currency);
    return rate === null ? [] : [[currency.code, rate] as const];
  });
  return {
    customer: customer.name,
    address: customer.address,
    baseCurrency: (await loadDefaults(queries)).currency,
    rates: Object.fromEntries(rates),
  };
}

async function refuseWhatDoesNotFit(queries: Queries, order: Order, before: Order | null): Promise<void> {
  const { customerId, currency, lines } = order;
  if (before && before.customerId !== customerId)
    throw invalidInput({ customerId: t('Its prices are this customer’s. Save a new order for another') });
  if (currency !== null && currency !== before?.currency) await refuseUnknownCurrency(queries, currency);
  const foreign = lines.flatMap((line, index) =>
    currencyProblem(line, currency)
      ? [
          [
            `lines.${index}.price`,
            t('{sku} is priced in {currency}, and this order is in {otherCurrency}', {
              sku: line.sku,
              currency: line.currency,
              otherCurrency: currency,
            }),
          ] as const,
        ]
      : [],
  );
  const errors =
    foreign.length > 0
      ? Object.fromEntries(foreign.slice(0, limits.namedProblems))
      : adjustmentProblems(lines, order);
  if (Object.keys(errors).length > 0) throw invalidInput(errors);
}

const GivenSchema = v.object({
  customerId: v.optional(IdSchema),
  currency: v.optional(v.nullable(v.string())),
  // They have passed the endpoint's schema.
  lines: v.optional(v.custom<(SavedLine | ShortLine)[]>(Array.isArray)),
});

export const orderKind: DocumentKind<Order> = {
  resource: orders,
  table: 'savedOrder',
  rules: orderRules,
  prefix: 'OR',
  readOnly: ['revision'],
  aliasesOf: ({ terms, reference, lines }) => [
    terms.customer,
    reference,
    ...lines.flatMap(({ sku, name, buyerItem = '', parts = [] }) => [
      sku,
      name,
      buyerItem,
      ...parts.map((part) => part.sku),
    ]),
  ],
  conditionsOf(input) {
    const { stage, customerId, from, to } = v.parse(OrderFilterSchema, input);
    const eb = expressionBuilder<Tables, 'savedOrder'>();
    return [
      ...(stage ? [eb('stage', '=', stage)] : []),
      ...(customerId ? [eb('customerId', '=', customerId)] : []),
      ...(from ? [eb('date', '>=', from)] : []),
      ...(to ? [eb('date', '<=', to)] : []),
    ];
  },
  async fillIn({ queries, author }, fields, before) {
    const {
      customerId = before?.customerId,
      currency = before?.currency,
      lines,
    } = v.parse(GivenSchema, fields);
    if (customerId === undefined) throw invalidInput({ customerId: t(REQUIRED_MESSAGE) });
    const customer = await queries
      .selectFrom('customer')
      .selectAll()
      .where('id', '=', customerId)
      .executeTakeFirst();
    if (!customer) throw invalidInput({ customerId: t(GONE) });
    if (currency && lines && currency !== before?.currency) await refuseUnknownCurrency(queries, currency);
    const defaults =
      !before &&
      orderDefaults({ ...customer, contacts: fromJson(customer.contacts) }, await loadCompany(queries));
    if (
      before?.discount &&
      before.discountKind === 'amount' &&
      currency !== before.currency &&
      author.permissions?.editsPrices === false
    )
      throw notPermitted('editsPrices', (permission) =>
        t('Changing the currency of an order with a fixed discount needs the permission {permission}.', {
          permission,
        }),
      );
    const buyer = { customer, currency: currency ?? null };
    const whole = lines && (await wholeLines(queries, lines, buyer, before?.lines ?? []));
    if (whole && author.permissions?.editsPrices === false)
      await refuseOwnPrices(queries, whole, buyer, before?.lines ?? []);
    return { ...defaults, ...fields, ...given({ lines: whole }) };
  },
  async complete(queries, order, before) {
    await refuseWhatDoesNotFit(queries, order, before);
    const { amounts, unpriced } = orderTotals(order.lines, order);
    return {
      ...order,
      charges: withRowIds(order.charges, before?.charges, ({ name }) => name),
      contacts: withRowIds(order.contacts, before?.contacts, ({ name }) => name),
      lines: await withUnits(queries, order.lines, before?.lines),
      terms: before?.terms ?? (await termsOf(queries, order.customerId)),
      summary: { lines: order.lines.length, amounts, unpriced },
    };
  },
  async follow(write, order, before) {
    await indexLines(write.queries, order);
    await rememberNewNumbers(write, order.customerId, order.lines, before?.lines ?? []);
  },
  async release(write, { id }) {
    const { queries } = write;
    for (const list of await queries
      .selectFrom('packingList')
      .select(['id', 'version'])
      .where('orderId', '=', id)
      .execute()) {
      const edit = { ...list, dropValues: false, orderId: null };
      await editDocument(write, packingListKind, edit);
    }
    for (const table of ['orderRevision', 'orderedItem'] as const)
      await queries.deleteFrom(table).where('orderId', '=', id).execute();
  },
};

/** An order keeps the customer's name and address as they were, so a merge changes only whose it is. */
export const usedByOrders: Use<StoredRecord> = {
  async users(queries, { id }) {
    const own = await queries.selectFrom('savedOrder').select('name').where('customerId', '=', id).execute();
    return {
      counted: (count: number) => t('{count, plural, one {# order} other {# orders}}', { count }),
      names: own.map(({ name }) => name),
    };
  },
  async move({ queries, author }, from, into) {
    const moved = await queries
      .updateTable('savedOrder')
      .set((eb) => ({ customerId: into.id, version: eb('version', '+', 1) }))
      .where('customerId', '=', from.id)
      .returning(['id', 'name', 'stage'])
      .execute();
    const changes = moved.map(({ id, name, stage }) => ({
      entity: 'savedOrder',
      rules: orderRules,
      entityId: id,
      label: name,
      before: { stage, customerId: from.id },
      after: { stage, customerId: into.id },
    }));
    await recordChanges(queries, author, changes);
  },
};

/** New lines are priced in an order's currency, so that cannot be deleted. An order's amounts never move to another. */
export const usedAsOrderCurrency: Use<StoredRecord & { code: string }> = {
  async users(queries, { code }) {
    const own = await queries.selectFrom('savedOrder').select('name').where('currency', '=', code).execute();
    return {
      counted: (count: number) => t('{count, plural, one {# order} other {# orders}}', { count }),
      names: own.map(({ name }) => name),
    };
  },
  async move({ queries }, from) {
    const [name] = (await usedAsOrderCurrency.users(queries, from)).names;
    if (name)
      throw conflict(
        'in_use',
        t('{name} is in {code}, and an order keeps its currency. Archive {code} instead.', {
          name,
          code: from.code,
        }),
      );
  },
};
