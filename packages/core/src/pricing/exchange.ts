import { Big } from 'big.js';
import type { Currency } from './customer-price.ts';

/** Unrounded. A text in place of an amount says which rate is missing. */
export function convert(
  amount: Big | string,
  from: string,
  to: string,
  currencies: readonly Currency[],
): Big | string {
  if (from === to) return new Big(amount);
  const [fromRate, toRate] = [from, to].map((wanted) => currencies.find(({ code }) => code === wanted)?.rate);
  return fromRate && toRate
    ? new Big(amount).times(fromRate).div(toRate)
    : `${fromRate ? to : from} has no exchange rate`;
}
