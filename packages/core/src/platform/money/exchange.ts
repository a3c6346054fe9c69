import { Big } from 'big.js';
import { t } from '../i18n/translate.ts';

export interface Currency {
  code: string;
  digits: number;
  /** What one unit is worth in the base currency, where the rate was entered that way. */
  rate: string | null;
  /** How many units the base currency buys, where the rate was entered that way. */
  perBase?: string | null;
}

type Rated = Pick<Currency, 'rate' | 'perBase'>;

/** Its worth in the base currency as a fraction, so that a rate entered either way round stays exact. */
function worthOf({ rate, perBase }: Rated): [string, string] | null {
  return perBase ? ['1', perBase] : rate ? [rate, '1'] : null;
}

export const hasRate = (currency: Rated) => worthOf(currency) !== null;

export const canExchange = (from: Rated, to: Rated) => hasRate(from) && hasRate(to);

/** Unrounded, and with a single division. Null if either rate is missing. */
export function exchange(amount: Big, from: Rated, to: Rated): Big | null {
  const own = worthOf(from);
  const other = worthOf(to);
  return own && other && amount.times(own[0]).times(other[1]).div(new Big(own[1]).times(other[0]));
}

/** Unrounded. A text in place of an amount says which rate is missing. */
export function convert(
  amount: Big | string,
  from: string,
  to: string,
  currencies: readonly Currency[],
): Big | string {
  if (from === to) return new Big(amount);
  const [own, other] = [from, to].map((wanted) => currencies.find(({ code }) => code === wanted));
  return (
    (own && other && exchange(new Big(amount), own, other)) ??
    t('{to} has no exchange rate', { to: own && hasRate(own) ? to : from })
  );
}

export const RATE_DECIMALS = 14;

/** What one unit is worth in the base currency, whichever way round its rate was entered. */
export const roundedRate = (currency: Rated) =>
  exchange(new Big(1), currency, { rate: '1' })?.round(RATE_DECIMALS).toFixed() ?? null;

/** A currency's rate against another base, whichever way round holds it exactly, or else more closely. */
export function restated(currency: Rated, base: Rated): Required<Rated> {
  const rate = exchange(new Big(1), currency, base);
  const perBase = exchange(new Big(1), base, currency);
  if (!rate || !perBase) return { rate: null, perBase: null };
  const isExact = (figure: Big) => figure.round(RATE_DECIMALS).eq(figure);
  const isInverse = !isExact(rate) && (isExact(perBase) || perBase.gt(1));
  if (rate.round(RATE_DECIMALS).eq(0)) return { rate: null, perBase: null };
  return isInverse
    ? { rate: null, perBase: perBase.round(RATE_DECIMALS).toFixed() }
    : { rate: rate.round(RATE_DECIMALS).toFixed(), perBase: null };
}
