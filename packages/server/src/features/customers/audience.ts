import { customerPrice, type Currency, type Price } from '@varia/core/money/customer-price.ts';
import { amountFromMillionths } from '@varia/core/money/millionths.ts';
import { expressionBuilder } from 'kysely';
import { selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { mustGet } from '../../db/rows.ts';
import type { Tables } from '../../db/tables.ts';
import type { Customer } from './store.ts';

/** For whom the catalogue is shown. Null leaves each as the catalogue has it. */
export interface Audience {
  customer: Customer | null;
  currency: string | null;
  languageId: number | null;
}

export const everyone: Audience = { customer: null, currency: null, languageId: null };

/** A subquery: the ids of the products that this customer must not see. */
export function othersExclusives(customerId: number) {
  return expressionBuilder<Tables>()
    .selectFrom('product as exclusive')
    .select('exclusive.id')
    .where('exclusive.exclusiveCustomerId', 'is not', null)
    .where('exclusive.exclusiveCustomerId', '<>', customerId);
}

interface Priced {
  price: number | null;
  currency: string;
}

function priceOf({ price, currency: code }: Priced, currencies: ReadonlyMap<string, Currency>): Price {
  const currency = mustGet(currencies, code);
  return { amount: price === null ? null : amountFromMillionths(price, currency.digits), currency };
}

/** What the customer has agreed for these variations, by their ids. */
export async function loadAgreedPrices(
  queries: Queries,
  customer: Customer | null,
  currencies: ReadonlyMap<string, Currency>,
  variations: readonly { id: string }[],
): Promise<Map<string, Price>> {
  if (!customer) return new Map();
  const rows = await selectInBatches(
    variations.map(({ id }) => id),
    (ids) =>
      queries
        .selectFrom('agreedPrice')
        .selectAll()
        .where('customerId', '=', customer.id)
        .where('variationId', 'in', ids),
  );
  return new Map(rows.map((row) => [row.variationId, priceOf(row, currencies)]));
}

/** Gives each of these variations the price that the audience pays. */
export async function pricerFor(
  queries: Queries,
  { customer, currency: code }: Audience,
  currencies: ReadonlyMap<string, Currency>,
  variations: readonly { id: string }[],
): Promise<(variation: Priced & { id: string }) => Price> {
  if (!customer && code === null) return (variation) => priceOf(variation, currencies);
  const agreed = await loadAgreedPrices(queries, customer, currencies, variations);
  const terms = {
    percent: customer?.pricePercent,
    currency: code === null ? undefined : mustGet(currencies, code),
  };
  return (variation) =>
    customerPrice(priceOf(variation, currencies), { ...terms, agreed: agreed.get(variation.id) });
}
