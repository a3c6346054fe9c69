import { Big } from 'big.js';

export interface Currency {
  code: string;
  digits: number;
  /** What one unit is worth in the base currency, if that is known. */
  rate: string | null;
}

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

  const original = new Big(amount);
  let price = agreed ? original : original.times(new Big(percent).plus(100)).div(100);
  let currency = own;
  if (wanted?.rate && own.rate && wanted.code !== own.code) {
    price = price.times(own.rate).div(wanted.rate);
    currency = wanted;
  }
  const ownDigits = original.toFixed().split('.')[1]?.length ?? 0;
  const keepsFineDigits = ownDigits > own.digits && (currency === own || price.lt(100));
  const digits = keepsFineDigits ? Math.max(ownDigits, currency.digits) : currency.digits;
  return { amount: price.toFixed(digits, Big.roundHalfUp), currency };
}
