import { t } from '../i18n/translate.ts';
import { limits } from '../limits.ts';

/* A quantity is a number with at most three decimals. Rounding each result to those keeps sums and products exact. */

const SCALE = 10 ** limits.quantityDecimals;

export const exactQuantity = (quantity: number) => Math.round(quantity * SCALE) / SCALE;

export const sumOfQuantities = (lines: readonly { quantity: number }[]) =>
  exactQuantity(lines.reduce((sum, { quantity }) => sum + quantity, 0));

export const fitsDecimals = (quantity: number, decimals: number) =>
  Number(quantity.toFixed(decimals)) === quantity;

/** The least quantity with these decimals that is no less than this one, and more than 0. */
export function roundedUp(quantity: number, decimals: number): number {
  const scale = 10 ** decimals;
  return Math.max(1, Math.ceil(Number((quantity * scale).toPrecision(14)))) / scale;
}

/** What something is counted in. Without either it is whole pieces. */
export interface Counted {
  unit?: string;
  unitDecimals?: number;
}

/** Why this unit cannot have this quantity, if so. */
export function decimalsProblem(quantity: number, { unit, unitDecimals = 0 }: Counted): string | undefined {
  if (fitsDecimals(quantity, unitDecimals)) return undefined;
  if (unitDecimals === 0)
    return unit ? t('Enter a whole number: {unit} has no decimals', { unit }) : t('Enter a whole number');
  return t('Use at most {count, plural, one {# decimal} other {# decimals}} for {unit}', {
    count: unitDecimals,
    unit,
  });
}

/** One sum for each unit, in the order in which they first come. */
export function totalsByUnit(
  lines: readonly (Counted & { quantity: number })[],
): { unit: string; quantity: number }[] {
  const sums = new Map<string, number>();
  for (const { unit = '', quantity } of lines) sums.set(unit, (sums.get(unit) ?? 0) + quantity);
  return [...sums].map(([unit, quantity]) => ({ unit, quantity: exactQuantity(quantity) }));
}
