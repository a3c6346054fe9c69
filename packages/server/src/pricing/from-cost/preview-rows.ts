import {
  marginAt,
  type Costing,
  type Figure,
  type PieceCosts,
} from '@varia/core/catalogue/costs/piece-costs.ts';
import { breakKey, listedIn } from '@varia/core/catalogue/price-rows.ts';
import type { setPricesFromCost } from '@varia/core/contract/prices.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { decimalsFor, toDecimals } from '@varia/core/platform/formats/numbers.ts';
import { withDigits } from '@varia/core/platform/money/millionths.ts';
import { otherPrices } from '@varia/core/pricing/moved-prices.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import type { StoredVariation, VariationRecord } from '../../catalogue/stored/variations.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';

/** What a run makes of one variation: its new prices, or the reason why it gets none. */
export interface Outcome {
  variation: StoredVariation;
  costs: PieceCosts;
  prices: Pick<VariationRecord, 'price' | 'currency' | 'priceRows'> | null;
  problem: string | null;
}

export const known = (figure: Figure) => (typeof figure === 'string' ? null : figure);

export async function previewRows(
  queries: Queries,
  outcomes: Outcome[],
  costing: Costing,
  currency: string,
): Promise<OutputOf<typeof setPricesFromCost>['rows']> {
  const currencies = await loadCurrencies(queries);
  const variations = byId(
    await loadVariations(
      queries,
      'variation.id',
      outcomes.map(({ variation }) => variation.id),
    ),
  );
  const shown = (amount: string | null, code: string) =>
    amount && withDigits(amount, mustGet(currencies, code).digits);
  const part = (figure: Figure) =>
    typeof figure === 'string'
      ? null
      : toDecimals(figure, decimalsFor([figure], mustGet(currencies, currency).digits));
  return outcomes.map(({ variation: { id, record }, costs, prices, problem }) => {
    const price = prices && listedIn(prices, currency);
    const earlier = new Map(otherPrices(record, currency).map((row) => [breakKey(row), row.price]));
    const oldCurrency = listedIn(record, currency) === null ? record.currency : currency;
    const oldPrice = listedIn(record, oldCurrency);
    return {
      sku: record.sku,
      name: mustGet(variations, id).name,
      goods: part(costs.goods),
      packing: part(costs.packing),
      charge: part(costs.charge),
      oldPrice: shown(oldPrice, oldCurrency),
      oldCurrency,
      oldMargin: known(marginAt(oldPrice, costing.costsOf(record, oldCurrency).total)),
      newPrice: shown(price, currency),
      newMargin: known(marginAt(price, costs.total)),
      otherPrices: (prices ? otherPrices(prices, currency) : []).map((row) => ({
        currency: row.currency,
        minQuantity: row.minQuantity,
        oldPrice: shown(earlier.get(breakKey(row)) ?? null, row.currency),
        newPrice: withDigits(row.price, mustGet(currencies, row.currency).digits),
        newMargin: known(marginAt(row.price, costing.costsOf(record, row.currency).total)),
      })),
      problem,
    };
  });
}
