import { orders, packingLists } from '@varia/core/api/endpoints/documents.ts';
import type { RowOf } from '@varia/core/api/resource.ts';
import { totalsOf } from '@varia/core/money/money.ts';
import { packingTotals, rounded } from '@varia/core/packing/packing.ts';
import type { Queries } from '../../db/dialect.ts';
import { invalidInput } from '../../http/errors.ts';
import type { Lookup } from '../lookups/description.ts';
import { loadCurrencies, loadDefaults } from '../lookups/store.ts';
import { withTerms } from '../packing/terms.ts';
import { GONE } from '../products/check-product.ts';

export type PackingList = RowOf<typeof packingLists>;
export type Order = RowOf<typeof orders>;

/** Ids are never used twice, so neither are numbers. */
const numberOf = (prefix: string, { id }: { id: number }) => `${prefix}-${String(id).padStart(5, '0')}`;

export const packingListLookup: Lookup<PackingList> = {
  resource: packingLists,
  table: 'packingList',
  json: ['containers', 'terms', 'summary', 'lines'],
  bulky: 'lines',
  aliasesOf: ({ consignee, invoiceNumber, containers, lines }) => [
    consignee,
    invoiceNumber,
    ...containers.map(({ number }) => number),
    ...new Set(lines.flatMap(({ sku, buyerOrder }) => [sku, buyerOrder])),
  ],
  columnsOf({ lines, terms }) {
    const { cartons, grossWeightKg, cbm, incomplete } = packingTotals(lines);
    return {
      terms: JSON.stringify(terms),
      summary: JSON.stringify({
        lines: lines.length,
        cartons,
        grossWeightKg: rounded(grossWeightKg),
        cbm: rounded(cbm),
        isComplete: incomplete === 0,
      }),
    };
  },
  async prepare(queries, entry, before) {
    const { lines, terms } = await withTerms(queries, entry, before?.terms);
    const keys = new Set<string | null>(entry.containers.map(({ key }) => key));
    return {
      ...entry,
      name: numberOf('PL', entry),
      terms,
      lines: lines.map((line) => (keys.has(line.containerKey) ? line : { ...line, containerKey: null })),
    };
  },
  uses: [],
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

export const orderLookup: Lookup<Order> = {
  resource: orders,
  table: 'savedOrder',
  json: ['terms', 'summary', 'lines'],
  bulky: 'lines',
  aliasesOf: ({ terms, reference, lines }) => [terms.customer, reference, ...lines.map(({ sku }) => sku)],
  columnsOf: ({ terms, lines }) => ({
    terms: JSON.stringify(terms),
    summary: JSON.stringify({ lines: lines.length, ...totalsOf(lines) }),
  }),
  async prepare(queries, entry, before) {
    if (before && before.customerId !== entry.customerId)
      throw invalidInput({ customerId: 'Its prices are this customer’s. Save a new order for another' });
    return {
      ...entry,
      name: numberOf('OR', entry),
      terms: before?.terms ?? (await termsOf(queries, entry.customerId)),
    };
  },
  uses: [],
};
