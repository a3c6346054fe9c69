import { productStatuses, type ProductStatus } from '@varia/core/catalogue/product.ts';
import { formatCount, formatNumber } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { measureOf, units } from '@varia/core/spreadsheets/fields.ts';
import { currencySigns } from '../../catalogue/stored/iso-currencies.ts';
import { mustGet } from '../../platform/db/rows.ts';
import type { Problems } from '../rows/problems.ts';
import type { TableRow } from '../tables/table.ts';
import { currencyNamed, guessTarget, unitNamed } from './aliases.ts';
import { plainText } from './plain-text.ts';
import type { Sheet } from './sheet.ts';

/* Cells that read the same in every layout. */

export function readStatus<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
): ProductStatus | undefined {
  const text = sheet.raw(row, field);
  if (text === undefined) return undefined;
  // An unlisted product is for sale, only hidden from the shop's own search.
  const status =
    nameKey(text) === 'unlisted' ? 'active' : productStatuses.find((known) => known === nameKey(text));
  return (
    status ??
    sheet.refuse(
      row,
      field,
      'unknown_status',
      `"${text.slice(0, 40)}" is not a status. Use active, draft or archived.`,
    )
  );
}

const signs = new Map<string, string[]>();

export function isSignOf(currency: string, sign: string): boolean {
  if (!signs.has(currency))
    signs.set(currency, [...currencySigns(currency), `${currency.slice(0, 2)}$`].map(nameKey));
  return sign === '' || currencyNamed(sign) === currency || mustGet(signs, currency).includes(nameKey(sign));
}

export function readAmount<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
  currency: string,
): string | undefined {
  const { value, sign = '' } = sheet.number(row, field) ?? {};
  if (!value) return undefined;
  if (!isSignOf(currency, sign))
    return sheet.refuse(
      row,
      field,
      'other_unit',
      `"${sheet.raw(row, field)?.slice(0, 40)}" is not an amount in ${currency}.`,
      {
        flags: 'For another currency, give --currency.',
      },
    );
  // Spreadsheets write 19.990000000000002 for 19.99, which rounding mends; a true seventh decimal it would lose.
  const rounded = value.round(6);
  if (value.eq(rounded) || value.minus(rounded).abs().lt(1e-8)) return rounded.toFixed();
  return sheet.refuse(row, field, 'too_precise', `${value.toFixed()} has more than 6 decimals. Round it.`);
}

interface Quantity {
  /** The field of Varia's that it is, which says whether it is a length or a weight. */
  as: string;
  /** The column's. A cell may name another. */
  unit: string | undefined;
  part?: string;
}

/** In centimetres or kilograms. */
export function readMeasure<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
  { as, unit, part }: Quantity,
): number | undefined {
  const { value, sign } = sheet.number(row, field, part) ?? {};
  if (!value) return undefined;
  const factors: Record<string, string> = units[measureOf(as) ?? 'length'];
  const factor = factors[(sign ? unitNamed(sign, as) : unit) ?? ''];
  if (factor) return value.times(factor).round(6).toNumber();
  return sheet.refuse(
    row,
    field,
    'other_unit',
    `"${sheet.raw(row, field)?.slice(0, 40)}" is not in ${unit ?? Object.keys(factors).join(', ')}.`,
  );
}

/** From HTML, as shops keep it. */
export function readDescription<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
  html = sheet.raw(row, field),
): string | undefined {
  const text = html && plainText(html);
  if (!text || text.length <= limits.descriptionLength) return text || undefined;
  return sheet.refuse(
    row,
    field,
    'too_long',
    `Shorten the text to ${formatNumber(limits.descriptionLength)} characters.`,
  );
}

export function warnOfImageAddresses(addresses: readonly string[], problems: Problems): void {
  const message = `Left out ${formatCount(new Set(addresses).size, 'image')}: Varia never fetches an address found in a file.`;
  if (addresses.length > 0) problems.warnings.push({ code: 'images_not_fetched', message });
}

/** `isMapped` is a layout in which the user can say what a column holds. */
export function warnOfUnreadColumns<Field extends string>(
  sheet: Sheet<Field>,
  { isMapped = false } = {},
): void {
  const unread = sheet.unreadColumns();
  const likely = isMapped ? unread.filter(guessTarget) : [];
  const others = unread
    .filter((name) => !likely.includes(name))
    .map((name) => name.replace(/(?<=\S) \(product\.metafields\.[^)]*\)$/, ''));
  const message = `Left out ${formatCount(others.length, 'column')} that Varia has no field for: ${others.join(', ')}.`;
  if (others.length > 0) sheet.problems.warnings.push({ code: 'columns_not_read', message });
  if (likely.length > 0)
    sheet.problems.warnings.push({
      code: 'columns_not_mapped',
      message: `Left out ${likely.join(', ')}. To take such a column, say what it holds and in which unit.`,
      flags: 'That is what --column is for.',
    });
}
