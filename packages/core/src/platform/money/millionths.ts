import { Big } from 'big.js';

/** Prices and measures are stored as whole millionths of their unit, so that no database rounds them. */
export function toMillionths(decimal: string | number): number {
  const [, whole, fraction = ''] = /^(\d{1,9})(?:\.(\d{1,6}))?$/.exec(String(decimal)) ?? [];
  if (whole) return Number(whole + fraction.padEnd(6, '0'));
  return new Big(decimal).times(1e6).round(0, Big.roundHalfUp).toNumber();
}

/** The decimal string of a stored amount: at least the currency's digits, and more only if it has them. */
export function amountFromMillionths(millionths: number, currencyDigits: number): string {
  const digits = String(millionths).padStart(7, '0');
  const point = digits.length - 6;
  let end = digits.length;
  while (end > point + currencyDigits && digits[end - 1] === '0') end -= 1;
  return end > point ? `${digits.slice(0, point)}.${digits.slice(point, end)}` : digits.slice(0, point);
}

export function measureFromMillionths(millionths: number): number {
  return millionths / 1e6;
}

/** One spelling for each amount, so that `38.50` and `38.5` are no change. */
export const plainAmount = (decimal: string) => amountFromMillionths(toMillionths(decimal), 0);

/** With at least the currency's digits, and more only if it has them. */
export function withDigits(amount: string, digits: number): string {
  const point = amount.indexOf('.');
  if (point < 0) return digits === 0 ? amount : `${amount}.${'0'.repeat(digits)}`;
  const fraction = amount
    .slice(point + 1)
    .replace(/0+$/, '')
    .padEnd(digits, '0');
  return amount.slice(0, fraction === '' ? point : point + 1) + fraction;
}
