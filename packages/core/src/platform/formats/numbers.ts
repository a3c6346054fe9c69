import { currentTranslator, t } from '../i18n/translate.ts';
import { compareAmounts, hasNoDecimals } from '../money/money.ts';
import { sumOfQuantities, totalsByUnit, type Counted } from '../money/quantities.ts';

/* Numbers as the user's language writes them. A decimal string stays one, since a detour through a float could round it. */

/** Without thousands separators, as a field shows what can be edited. */
export const formatUngrouped = (decimal: string | number) =>
  String(decimal).replace('.', currentTranslator().marks.decimal);

export function formatNumber(decimal: string | number): string {
  const { group } = currentTranslator().marks;
  return formatUngrouped(decimal).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, group));
}

/** In a currency without decimals `120.456` is read as thousands, so such an amount gets a fourth decimal. */
export const unmistakable = (amount: string, currency: string) =>
  /^-?[1-9]\d{0,2}\.\d{3}$/.test(amount) && hasNoDecimals(currency) ? `${amount}0` : amount;

/** An amount whose currency is named elsewhere. */
export const formatAmount = (amount: string, currency: string) =>
  formatNumber(unmistakable(amount, currency));

export function formatMoney(amount: string, currency: string): string {
  return `${formatAmount(amount, currency)} ${currency}`;
}

export function formatPriceRange({
  min,
  max,
  currency,
}: {
  min: string;
  max: string;
  currency: string;
}): string {
  const from = compareAmounts(min, max) === 0 ? '' : `${formatAmount(min, currency)} – `;
  return from + formatMoney(max, currency);
}

type Sides = Record<'lengthCm' | 'widthCm' | 'heightCm', number>;

export const formatSides = ({ lengthCm, widthCm, heightCm }: Sides) =>
  [lengthCm, widthCm, heightCm].map(formatUngrouped).join(' × ');

export const formatSize = (sides: Sides) => `${formatSides(sides)} cm`;

/** `1 product`, `1,200 products`. */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** Rounded half up. `toFixed` would give 1.00 for 1.005, which as a float is a little less. */
export function toDecimals(figure: number, decimals: number): string {
  return (Math.round(Number((figure * 10 ** decimals).toPrecision(14))) / 10 ** decimals).toFixed(decimals);
}

/** A weight or volume, rounded half up, with its thousands grouped. */
export function formatMeasure(measure: number, decimals: number): string {
  return formatNumber(toDecimals(measure, decimals));
}

/** The usual decimals, or up to six where a small figure would otherwise lose its first two digits. */
export function decimalsFor(figures: readonly number[], usual: number): number {
  const isShown = (figure: number, decimals: number) =>
    figure * 10 ** decimals >= 10 || Math.abs(Number(toDecimals(figure, decimals)) - figure) < 1e-9;
  let decimals = usual;
  for (const figure of figures) while (decimals < 6 && !isShown(figure, decimals)) decimals += 1;
  return decimals;
}

/** A weight or volume that stands alone. A few grams get the decimals that they need. */
export const formatFigure = (measure: number, usual: number) =>
  formatMeasure(measure, decimalsFor([measure], usual));

/** `940 kB`, `12.5 MB`. */
export function formatBytes(bytes: number): string {
  if (bytes < 999_500) return `${Math.round(bytes / 1e3)} kB`;
  return bytes < 999_950_000 ? `${formatMeasure(bytes / 1e6, 1)} MB` : `${formatMeasure(bytes / 1e9, 1)} GB`;
}

/** `120 pcs, 37.5 m`. Different units are never added. */
export function formatQuantities(lines: Parameters<typeof totalsByUnit>[0]): string {
  return totalsByUnit(lines)
    .map(({ unit, quantity }) => `${formatNumber(quantity)} ${unit}`.trim())
    .join(', ');
}

/** As `formatQuantities`, but `3 pieces` where all are pieces. */
export function formatPieces(lines: Parameters<typeof totalsByUnit>[0]): string {
  return lines.every(({ unit = 'pcs' }) => unit === 'pcs')
    ? t('{count, plural, one {# piece} other {# pieces}}', { count: sumOfQuantities(lines) })
    : formatQuantities(lines);
}

/** `6 × Oslo chair`, or `2.5 m × Linen`. */
export function formatPart({
  quantity,
  unit,
  unitDecimals,
  name,
}: Counted & { quantity: number; name: string }): string {
  return `${formatNumber(quantity)}${unitDecimals ? ` ${unit}` : ''} × ${name}`;
}

/** `6 × CH-OAK, 1 × TB-OAK`. */
export const formatSkus = (parts: readonly { quantity: number; sku: string }[]) =>
  parts.map(({ quantity, sku }) => `${formatNumber(quantity)} × ${sku}`).join(', ');

/** Rounded down, so that a margin below 30 % never shows as 30.0. */
export const formatMargin = (percent: number) =>
  `${formatUngrouped((Math.floor(percent * 10 + 1e-6) / 10).toFixed(1)).replace('-', '−')} %`;

/** `120.00 EUR + 84.00 USD`. */
export const formatAmounts = (amounts: readonly { amount: string; currency: string }[]) =>
  amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + ');
