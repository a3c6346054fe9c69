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

/** Gives each of these variations the price that the audience pays. */
export async function pricerFor(
  queries: Queries,
  { customer, currency: code }: Audience,
  currencies: ReadonlyMap<string, Currency>,
  variations: readonly { id: string }[],
): Promise<(variation: Priced & { id: string }) => Price> {
  function priceOf({ price, currency: own }: Priced): Price {
    const currency = mustGet(currencies, own);
    return { amount: price === null ? null : amountFromMillionths(price, currency.digits), currency };
  }
  if (!customer && code === null) return priceOf;

  const rows = customer
    ? await selectInBatches(
        variations.map(({ id }) => id),
        (ids) =>
          queries
            .selectFrom('agreedPrice')
            .selectAll()
            .where('customerId', '=', customer.id)
            .where('variationId', 'in', ids),
      )
    : [];
  const agreed = new Map(rows.map((row) => [row.variationId, priceOf(row)]));
  const terms = {
    percent: customer?.pricePercent,
    currency: code === null ? undefined : mustGet(currencies, code),
  };
  return (variation) => customerPrice(priceOf(variation), { ...terms, agreed: agreed.get(variation.id) });
}
