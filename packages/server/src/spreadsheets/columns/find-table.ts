import { createHash } from 'node:crypto';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { FileRefusal } from '../tables/file-problems.ts';
import { headerKey, looksNumeric, type Table, type TableRow } from '../tables/table.ts';
import { guessTarget, unitIn } from './aliases.ts';
import { ownHeader, REASON_HEADER } from './own-headers.ts';
import { shopifyField } from './shopify-columns.ts';
import { wooTarget } from './woocommerce-columns.ts';

/** How far down a title may push the header. */
const HEADER_SEARCH_ROWS = 30;

const filled = ({ cells }: TableRow) => cells.filter((cell) => cell !== '');

/** What makes two files the same layout. */
export const signatureOf = (header: TableRow) =>
  createHash('sha256')
    .update(
      header.cells
        .filter((cell) => cell !== REASON_HEADER)
        .map(headerKey)
        .filter(Boolean)
        .join(),
    )
    .digest('hex');

export type IsKnown = (signature: string) => boolean;

/** The row that looks most like a header, with a score by which to compare sheets and separators. */
export function findHeader(
  rows: readonly TableRow[],
  told: number | undefined,
  isKnown: IsKnown,
): { header: TableRow; score: number } | undefined {
  const top = told ? rows.filter(({ row }) => row === told) : rows.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(0, ...top.map((row) => filled(row).length));
  let best: ReturnType<typeof findHeader>;
  for (const [index, header] of top.entries()) {
    if (best && best.header === top[index - 1] && best.score >= 2 && withSubheadings(best.header, header))
      continue;
    const cells = filled(header);
    // One that has been imported with before is the one that the user chose then.
    const bonus =
      cells.length > 1 && isKnown(signatureOf(withSubheadings(header, top[index + 1]) ?? header)) ? 1000 : 0;
    // Guessing what cells mean is slow, and a row scores at most one for each.
    if (cells.length + bonus <= (best?.score ?? 0) && !told) continue;
    const known =
      cells.length < 2
        ? 0
        : new Set(
            cells.filter(
              (cell) =>
                cell.length < 100 &&
                (ownHeader(cell) ?? shopifyField(cell) ?? wooTarget(cell) ?? guessTarget(cell)),
            ),
          ).size;
    // A header in words that we do not know is the first row of text that is about as wide as the table.
    const isPlausible = cells.length >= Math.max(2, 0.6 * widest) && !cells.some(looksNumeric);
    // Under such a header, a row with numbers is data, even if a few of its cells say "Size" or "variation".
    const isData =
      best !== undefined &&
      filled(best.header).length >= cells.length &&
      known < cells.length / 2 &&
      cells.some(looksNumeric);
    const score =
      !isData && known >= 2 && known >= cells.length / 10 && cells.length >= widest / 3
        ? known
        : isPlausible || told
          ? 1 - 1 / (widest + 1)
          : 0;
    if (score + bonus > (best?.score ?? 0)) best = { header, score: score + bonus };
  }
  return best;
}

export function noHeader(): FileRefusal {
  return new FileRefusal(
    'unknown_layout',
    t('No header was found. One of the first rows must name the columns, such as "SKU" and "Price".'),
    { row: 1 },
  );
}

const SUBHEADING =
  /^\(?([lwhd]|length|width|height|depth|n\.?w\.?|g\.?w\.?|net|gross|mm|cm|in|g|kgs?|lbs?|pcs?|cbm|m3|m³|%|\p{Sc}|dài|rộng|cao|[长宽高])\)?( ?\(\w+\))?$/iu;

/** `Carton size (cm)` over `L`, `W` and `H` is three headers, and a row of units belongs to the header too. */
function withSubheadings(header: TableRow, below: TableRow | undefined): TableRow | undefined {
  // A header that is merged over both rows stands in both.
  const own =
    below?.cells.map((cell, index) => (cell === header.cells[index] || /^[-–—]$/.test(cell) ? '' : cell)) ??
    [];
  const words = own.filter((cell) => cell !== '');
  if (
    below?.row !== header.row + 1 ||
    !words.every((word) => SUBHEADING.test(word) || currencyNamed(word)) ||
    (words.length < 2 && !/^\(?(mm|cm|kgs?|lbs?|\p{Sc}|[A-Z]{3}(?=\)))\)?$/u.test(words[0] ?? ''))
  )
    return undefined;
  const cells = Array.from({ length: Math.max(own.length, header.cells.length) }, (_, index) =>
    own[index] &&
    !header.cells[index]?.includes(`(${own[index]})`) &&
    !(/\p{Sc}/u.test(own[index]) && unitIn(header.cells[index] ?? '', 'Price'))
      ? `${header.cells.slice(0, index + 1).findLast(Boolean) ?? ''} ${own[index]}`.trim()
      : (header.cells[index] ?? ''),
  );
  return { row: header.row, cells };
}

/** What stands under a header, without the header where a new page repeats it. */
export function tableUnder(found: TableRow, all: readonly TableRow[]): Table {
  const below = all.filter(
    ({ row, cells }) =>
      row > found.row && (cells[0] !== found.cells[0] || cells.join() !== found.cells.join()),
  );
  const joined = withSubheadings(found, below[0]);
  const above = all
    .slice(0, HEADER_SEARCH_ROWS)
    .filter(({ row }) => row < found.row)
    .map((row) => filled(row).join(' '));
  return { header: joined ?? found, rows: joined ? below.slice(1) : below, above };
}
