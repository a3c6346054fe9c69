import { customerPrice, type Currency, type Price } from '@varia/core/pricing/customer-price.ts';
import { loadPresenter, type OptionRow } from '../../catalogue/products/options.ts';
import { loadCurrencies, storedPrice } from '../../catalogue/stored/currencies.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import type { Customer } from '../customers/store.ts';

/** For whom the catalogue is shown. Null leaves each as the catalogue has it. */
export interface Audience {
  customer: Customer | null;
  currency: string | null;
  languageId: number | null;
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
  return new Map(rows.map((row) => [row.variationId, storedPrice(row, currencies)]));
}

/** Presents these variations as the audience sees them: at its prices, and in its language. */
export async function presenterFor(
  queries: Queries,
  rows: readonly OptionRow[],
  { customer, currency: code, languageId }: Audience,
) {
  if (!customer && code === null) return loadPresenter(queries, rows, { languageId });
  const currencies = await loadCurrencies(queries);
  const agreed = await loadAgreedPrices(queries, customer, currencies, rows);
  const terms = {
    percent: customer?.pricePercent,
    currency: code === null ? undefined : mustGet(currencies, code),
  };
  return loadPresenter(queries, rows, {
    languageId,
    reprice: (list, id) => customerPrice(list, { ...terms, agreed: agreed.get(id) }),
  });
}
