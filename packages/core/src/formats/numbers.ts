import { t } from '../i18n/translate.ts';
import { compareAmounts } from '../pricing/money.ts';
import { sumOfQuantities, totalsByUnit, type Counted } from '../pricing/quantities.ts';

/** Groups the thousands of a decimal string, which a detour through a float could round. */
export function formatNumber(decimal: string | number): string {
  return String(decimal).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function formatMoney(amount: string, currency: string): string {
  return `${formatNumber(amount)} ${currency}`;
}

export function formatPriceRange(range: { min: string; max: string; currency: string }): string {
  const from = compareAmounts(range.min, range.max) === 0 ? '' : `${formatNumber(range.min)} – `;
  return from + formatMoney(range.max, range.currency);
}

export function formatSize({
  lengthCm,
  widthCm,
  heightCm,
}: Record<'lengthCm' | 'widthCm' | 'heightCm', number>): string {
  return `${lengthCm} × ${widthCm} × ${heightCm} cm`;
}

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

/** Drops the spaces and apostrophes that group thousands. Any other stays, so that `68 72` is no number. */
export function ungrouped(typed: string): string {
  // A Chinese keyboard types its own full stop for the point.
  const text = typed.normalize('NFKC').replace('。', '.').trim();
  return text.replace(/^[-−+]?\d{1,3}([ '’]\d{3})+(?!\d)/, (whole) => whole.replace(/[ '’]/g, ''));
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

/** Rounded down, so that a margin below 30 % never shows as 30.0. */
export const formatMargin = (percent: number) =>
  `${(Math.floor(percent * 10 + 1e-6) / 10).toFixed(1).replace('-', '−')} %`;

/** `120.00 EUR + 84.00 USD`. */
export const formatAmounts = (amounts: readonly { amount: string; currency: string }[]) =>
  amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + ');
