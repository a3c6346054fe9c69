import { Big } from 'big.js';
import { listedIn, withPriceIn, type StoredPriceRow } from '../catalogue/price-rows.ts';
import { convert, type Currency } from '../platform/money/exchange.ts';
import { plainAmount } from '../platform/money/millionths.ts';
import { roundedUnitPrice } from './customer-price.ts';

type Prices = Parameters<typeof withPriceIn>[0];

/** Its list price and its rows, less the price of one piece in this currency. */
export function otherPrices({ price, currency: own, priceRows }: Prices, currency: string): StoredPriceRow[] {
  const all = price === null ? priceRows : [{ currency: own, minQuantity: 0, price }, ...priceRows];
  return all.filter((row) => row.currency !== currency || row.minQuantity > 1);
}

/** What one piece has sold for in this currency, as listed or else as converted. It is 0 if it had no price. */
function priceBefore(before: Prices, currency: string, currencies: readonly Currency[]): Big {
  const [listed] = [currency, before.currency, ...before.priceRows.map((row) => row.currency)].flatMap(
    (code) => {
      const amount = listedIn(before, code);
      return amount ? convert(amount, code, currency, currencies) : [];
    },
  );
  return listed instanceof Big ? listed : new Big(0);
}

/**
 * Gives one piece a new price, and moves the breaks and the prices in other currencies in the same proportion. A
 * variation's first price has no proportion to an old one, and moves none. Either way none is left below the piece's
 * cost, which `costIn` gives for each currency where it is known.
 */
export function withPricesMoved(
  before: Prices,
  { price, currency }: { price: string; currency: string },
  currencies: readonly Currency[],
  costIn: (currency: string) => number | undefined,
): Prices {
  const old = priceBefore(before, currency, currencies);
  function moved(amount: string, code: string): string {
    const digits = currencies.find((each) => each.code === code)?.digits ?? 2;
    const inProportion =
      old.gt(0) && !old.eq(price) ? roundedUnitPrice(new Big(amount).times(price).div(old), digits) : amount;
    const cost = new Big((costIn(code) ?? 0).toPrecision(13));
    if (cost.lte(inProportion)) return plainAmount(inProportion);
    const decimals = roundedUnitPrice(cost, digits).split('.')[1]?.length ?? 0;
    return plainAmount(cost.round(decimals, Big.roundUp).toFixed());
  }
  const shifted = {
    currency: before.currency,
    price: before.price && moved(before.price, before.currency),
    priceRows: before.priceRows.map((row) => ({ ...row, price: moved(row.price, row.currency) })),
  };
  return withPriceIn(shifted, currency, price);
}
