import { MinQuantitySchema } from '@varia/core/catalogue/price-rows.ts';
import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import type { DecimalMark } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { isSignOf } from '@varia/core/platform/money/currency-signs.ts';
import { isoDigits } from '@varia/core/platform/money/iso-digits.ts';
import { hasCheckDigit } from '@varia/core/platform/search/barcode.ts';
import { measureOf, units } from '@varia/core/spreadsheets/fields.ts';
import { Big } from 'big.js';
import * as v from 'valibot';
import type { Problems } from '../../catalogue/plan/problems.ts';
import { guessTarget } from '../columns/aliases.ts';
import { unitNamed } from '../columns/signs.ts';
import { statusUnder } from '../columns/words.ts';
import type { TableRow } from '../tables/table.ts';
import { usualIn } from './decimal-marks.ts';
import { plainText } from './plain-text.ts';
import type { Sheet } from './sheet.ts';

/* Cells that read the same in every layout. */

export interface NumberChoices {
  /** That of amounts where the file names none. */
  currency: string;
  /** The decimal mark that the user has given for a column. */
  markOf: (column: string) => DecimalMark | undefined;
}

export function readStatus<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
): ProductStatus | undefined {
  const text = sheet.raw(row, field);
  if (text === undefined) return undefined;
  const status = statusUnder(sheet.columnName(field) ?? '', text);
  return (
    status ??
    sheet.refuse(
      row,
      field,
      'unknown_status',
      t('"{text}" is not a status. Use active, draft or archived.', { text: text.slice(0, 40) }),
    )
  );
}

/** A computed price is rounded as its cell shows it, or else to its currency. */
function roundedAmount<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
  value: Big,
  currency: string,
) {
  const decimals = value.c.length - 1 - value.e;
  if (decimals <= 6) return value.toFixed();
  const exact = value.round(6);
  // Spreadsheets write 19.990000000000002 for 19.99.
  if (value.minus(exact).abs().lt(1e-8)) return exact.toFixed();
  const rounded = value.round(Math.min(6, sheet.shownDecimals(row, field) ?? isoDigits(currency)));
  if (rounded.eq(0))
    return sheet.refuse(
      row,
      field,
      'too_precise',
      t('{value} has more than 6 decimals. Round it.', { value: value.toFixed() }),
    );
  sheet.note(
    row,
    field,
    'rounded',
    t('{value} was rounded to {rounded}, since it has more than 6 decimals.', {
      value: value.toFixed(),
      rounded: rounded.toFixed(),
    }),
  );
  return rounded.toFixed();
}

/** That of one piece. */
export function readAmount<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
  currency: string,
  piecesOfRow = 1,
): string | undefined {
  // In millions of dong, 3.500 has decimals.
  const usual = Number(sheet.scaleOf(field).scale) > 1 ? 'thousands' : usualIn(currency);
  const { value, sign = '' } = sheet.number(row, field, usual) ?? {};
  if (!value) return undefined;
  if (!isSignOf(currency, sign))
    return sheet.refuse(
      row,
      field,
      'other_unit',
      t('"{sheet}" is not an amount in {currency}.', {
        sheet: sheet.raw(row, field)?.slice(0, 40),
        currency,
      }),
      { flags: 'For another currency, give --currency.' },
    );
  const amount = roundedAmount(sheet, row, field, value, currency);
  const { scale, pieces = piecesOfRow } = sheet.scaleOf(field);
  if (amount === undefined || (scale === undefined && pieces === 1)) return amount;
  const each = new Big(amount)
    .times(scale ?? 1)
    .div(pieces)
    .round(6);
  if (each.gte(1e9))
    return sheet.refuse(row, field, 'too_large', t('{amount} × {scale} is too large.', { amount, scale }));
  const scaled = scale ? `${amount} × ${formatNumber(scale)}` : amount;
  const given =
    pieces > 1 ? t('{amount} for {pieces} pieces', { amount: scaled, pieces: formatNumber(pieces) }) : scaled;
  sheet.note(
    row,
    field,
    pieces > 1 ? 'price_of_several' : 'scaled_price',
    t('{given} was taken as {each} for one.', { given, each: each.toFixed() }),
  );
  return each.toFixed();
}

/** The quantity from which a price applies. */
export function readMinQuantity<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
): number | undefined {
  const quantity = sheet.number(row, field, 'thousands')?.value.toNumber();
  const { issues } = v.safeParse(MinQuantitySchema, quantity ?? 0);
  return issues ? sheet.refuse(row, field, 'not_a_quantity', `${t(issues[0].message)}.`) : quantity;
}

/**
 * Shops write `ean:4006381333931; upc:…`, and a spreadsheet drops the zeros in front of a number. Varia's own export
 * `isExact`, and its text is taken as it is.
 */
export function mendedBarcode<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
  text: string | undefined,
  { isExact = false } = {},
): string | undefined {
  const isNumber = sheet.kindOf(row, field) === 'number';
  if (text === undefined || (isExact && !isNumber)) return text;
  const listed = text
    .split(/\s*[;,|]\s*/)
    .map((each) => each.replace(/^(ean|upc|gtin|isbn|jan)[\w-]*:\s*/i, ''));
  const [first = text, ...others] = listed.every((each) => /^\d{7,14}$/.test(each)) ? listed : [];
  if (others.length > 0)
    sheet.note(
      row,
      field,
      'several_barcodes',
      t('A variation has one barcode, so only the first was taken: {first}.', { first }),
    );
  if (!(isNumber ? /^(\d{7}|\d{10,11})$/ : /^\d{11}$/).test(first) || !hasCheckDigit(first)) return first;
  const whole = first.padStart(first.length === 7 ? 8 : 12, '0');
  sheet.note(
    row,
    field,
    'barcode_zeros',
    t('{first} has lost the zeros in front of it, as its check digit shows. It was taken as {whole}.', {
      first,
      whole,
    }),
  );
  return whole;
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
  const { value, sign } =
    sheet.number(row, field, unit === 'g' || unit === 'mm' ? 'thousands' : 'decimals', part) ?? {};
  if (!value) return undefined;
  const factors: Record<string, string> = units[measureOf(as) ?? 'length'];
  const factor = factors[(sign ? unitNamed(sign, as) : unit) ?? ''];
  if (factor) return value.times(factor).round(6).toNumber();
  return sheet.refuse(
    row,
    field,
    'other_unit',
    t('"{sheet}" is not in {unit}.', {
      sheet: sheet.raw(row, field)?.slice(0, 40),
      unit: unit ?? Object.keys(factors).join(', '),
    }),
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
    t('Shorten the text to {descriptionLength} characters.', {
      descriptionLength: formatNumber(limits.descriptionLength),
    }),
  );
}

export function warnOfImageAddresses(addresses: readonly string[], problems: Problems): void {
  const message = t(
    'Left out {count, plural, one {# image} other {# images}}: Varia never fetches an address found in a file.',
    { count: new Set(addresses).size },
  );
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
  const message = t(
    'Left out {count, plural, one {# column} other {# columns}} that Varia has no field for: {others}.',
    { count: others.length, others: others.join(', ') },
  );
  if (others.length > 0) sheet.problems.warnings.push({ code: 'columns_not_read', message });
  if (likely.length > 0)
    sheet.problems.warnings.push({
      code: 'columns_not_mapped',
      message: t('Left out {likely}. To take such a column, say what it holds and in which unit.', {
        likely: likely.join(', '),
      }),
      flags: 'That is what --column is for.',
    });
}
