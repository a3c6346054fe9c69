import { orders, packingLists } from '@varia/core/api/endpoints/documents.ts';
import type { RowOf, StoredRecord } from '@varia/core/api/resource.ts';
import { totalsOf } from '@varia/core/pricing/money.ts';
import { packingTotals, rounded } from '@varia/core/trade/packing.ts';
import type { Use } from '../../catalogue/lookups/lookup.ts';
import { loadCurrencies, loadDefaults } from '../../catalogue/stored/currencies.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { GONE } from '../../platform/records/references.ts';
import { withTerms } from '../packing/terms.ts';
import { withUnits } from './line-units.ts';
import type { DocumentKind } from './store.ts';

export type PackingList = RowOf<typeof packingLists>;
export type Order = RowOf<typeof orders>;

export const packingListKind: DocumentKind<PackingList> = {
  resource: packingLists,
  table: 'packingList',
  prefix: 'PL',
  aliasesOf: ({ consignee, invoiceNumber, containers, lines }) => [
    consignee,
    invoiceNumber,
    ...containers.map(({ number }) => number),
    ...new Set(lines.flatMap(({ sku, buyerOrder }) => [sku, buyerOrder])),
  ],
  async complete(queries, list, before) {
    const { lines, terms } = await withTerms(
      queries,
      { ...list, lines: await withUnits(queries, list.lines, before?.lines) },
      before?.terms,
    );
    const keys = new Set<string | null>(list.containers.map(({ key }) => key));
    const { cartons, grossWeightKg, cbm, incomplete } = packingTotals(lines);
    return {
      ...list,
      terms,
      lines: lines.map((line) => (keys.has(line.containerKey) ? line : { ...line, containerKey: null })),
      summary: {
        lines: lines.length,
        cartons,
        grossWeightKg: rounded(grossWeightKg),
        cbm: rounded(cbm),
        isComplete: incomplete === 0,
      },
    };
  },
};

async function termsOf(queries: Queries, customerId: number): Promise<Order['terms']> {
  const customer = await queries
    .selectFrom('customer')
    .select(['name', 'address'])
    .where('id', '=', customerId)
    .executeTakeFirst();
  if (!customer) throw invalidInput({ customerId: GONE });
  const rates = [...(await loadCurrencies(queries)).values()].flatMap(({ code, rate }) =>
    rate === null ? [] : [[code, rate] as const],
  );
  return {
    customer: customer.name,
    address: customer.address,
    baseCurrency: (await loadDefaults(queries)).currency,
    rates: Object.fromEntries(rates),
  };
}

export const orderKind: DocumentKind<Order> = {
  resource: orders,
  table: 'savedOrder',
  prefix: 'OR',
  aliasesOf: ({ terms, reference, lines }) => [terms.customer, reference, ...lines.map(({ sku }) => sku)],
  async complete(queries, order, before) {
    if (before && before.customerId !== order.customerId)
      throw invalidInput({ customerId: 'Its prices are this customer’s. Save a new order for another' });
    return {
      ...order,
      lines: await withUnits(queries, order.lines, before?.lines),
      terms: before?.terms ?? (await termsOf(queries, order.customerId)),
      summary: { lines: order.lines.length, ...totalsOf(order.lines) },
    };
  },
};

/** An order keeps the customer's name and address as they were, so a merge changes only whose it is. */
export const usedByOrders: Use<StoredRecord> = {
  async users(queries, { id }) {
    const own = await queries.selectFrom('savedOrder').select('name').where('customerId', '=', id).execute();
    return { noun: 'order', names: own.map(({ name }) => name) };
  },
  async move({ queries }, from, into) {
    await queries
      .updateTable('savedOrder')
      .set((eb) => ({ customerId: into.id, version: eb('version', '+', 1) }))
      .where('customerId', '=', from.id)
      .execute();
  },
};
