import { Big } from 'big.js';
import { canExchange, exchange, type Currency } from '../platform/money/exchange.ts';
import { withDigits } from '../platform/money/millionths.ts';

export interface Price {
  amount: string | null;
  currency: Currency;
}

export interface Terms {
  /** Added to the list price. Negative for a discount. */
  percent?: string;
  /** Replaces the list price, and takes no percentage. */
  agreed?: Price;
  currency?: Currency;
}

const MOST_DECIMALS = 6;
const MOST_ERROR = '0.005';

/**
 * A unit price that has been worked out. It gets its currency's digits, unless that would move it by more than 0.5 %.
 * Then it takes as few more as keep it within that, so that 100,000 screws still come to what they are worth.
 */
export function roundedUnitPrice(exact: Big, currencyDigits: number): string {
  const allowed = exact.times(MOST_ERROR);
  for (let decimals = currencyDigits; decimals <= MOST_DECIMALS; decimals += 1) {
    const rounded = exact.round(decimals, Big.roundHalfUp);
    if (rounded.minus(exact).abs().lte(allowed)) return rounded.toFixed(decimals);
  }
  const finest = exact.round(MOST_DECIMALS, Big.roundHalfUp);
  // What costs anything is never free.
  return withDigits(finest.eq(0) ? '0.000001' : finest.toFixed(), currencyDigits);
}

/**
 * The unit price that a customer is shown. It is rounded here, so that the price shown times a quantity gives the
 * line shown. Without an exchange rate it stays in its own currency, which is better than a wrong figure or none.
 */
export function customerPrice(list: Price, { percent = '0', agreed, currency: wanted }: Terms): Price {
  const { amount, currency: own } = agreed ?? list;
  if (amount === null) return { amount, currency: wanted ?? own };

  const target = wanted && wanted.code !== own.code && canExchange(own, wanted) ? wanted : undefined;
  const isAdjusted = !agreed && Number(percent) !== 0;
  // Most prices are shown as they are listed, which needs no arithmetic.
  if (!target && !isAdjusted) return { amount: withDigits(amount, own.digits), currency: own };
  const adjusted = isAdjusted ? new Big(percent).plus(100).times('0.01').times(amount) : new Big(amount);
  const currency = target ?? own;
  const exact = (target && exchange(adjusted, own, target)) ?? adjusted;
  return { amount: roundedUnitPrice(exact, currency.digits), currency };
}
