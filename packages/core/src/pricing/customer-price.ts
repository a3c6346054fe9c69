import { Big } from 'big.js';
import { exchange, type Currency } from './exchange.ts';
import { withDigits } from './millionths.ts';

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

/**
 * The unit price that a customer is shown. It is rounded here, to the currency's digits or its own if it has
 * more, so that the price shown times a quantity gives the line shown. A converted price of 100 or more always
 * takes its currency's digits. Without an exchange rate it stays in
 * its own currency, which is better than a wrong figure or none.
 */
export function customerPrice(list: Price, { percent = '0', agreed, currency: wanted }: Terms): Price {
  const { amount, currency: own } = agreed ?? list;
  if (amount === null) return { amount, currency: wanted ?? own };

  const isConverted = wanted !== undefined && wanted.code !== own.code;
  // Most prices are shown as they are listed, which needs no arithmetic.
  if (!isConverted && (agreed || Number(percent) === 0))
    return { amount: withDigits(amount, own.digits), currency: own };
  const original = new Big(amount);
  const adjusted = agreed ? original : original.times(new Big(percent).plus(100)).times('0.01');
  const converted = isConverted ? exchange(adjusted, own, wanted) : null;
  const [price, currency] = converted && wanted ? [converted, wanted] : [adjusted, own];
  const ownDigits = original.toFixed().split('.')[1]?.length ?? 0;
  const keepsFineDigits = ownDigits > own.digits && (currency === own || price.lt(100));
  const digits = keepsFineDigits ? Math.max(ownDigits, currency.digits) : currency.digits;
  return { amount: price.toFixed(digits, Big.roundHalfUp), currency };
}
