import { createHash } from 'node:crypto';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { FileRefusal } from '../tables/file-problems.ts';
import { headerKey, looksNumeric, type Table, type TableRow } from '../tables/table.ts';
import { unitIn } from './aliases.ts';
import { REASON_HEADER } from './own-headers.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { unitMeant } from '@varia/core/platform/money/unit-words.ts';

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

/** What tells the header of one kind of sheet from other rows. */
export interface Vocabulary {
  /** The field that a header names, if it is one of this kind's. */
  meaningOf: (header: string) => string | undefined;
  /** A header that has all of these is preferred to any that has not. */
  essential?: readonly string[];
}

export interface Clues extends Vocabulary {
  /** Whether a sheet with this signature has been read before. */
  isKnown: (signature: string) => boolean;
}

const COMPLETE = 1000;
const REMEMBERED = 10_000;
/** An attribute's header has its name, its kind and its unit. */
const LONGEST_HEADER = 2 * limits.nameLength;

const meaningsIn = (cells: readonly string[], { meaningOf }: Vocabulary) =>
  cells.map((cell) => (cell !== '' && cell.length < 100 ? meaningOf(cell) : undefined));

/** The row that looks most like a header, with a score by which to compare sheets and separators. */
export function findHeader(
  rows: readonly TableRow[],
  told: number | undefined,
  clues: Clues,
): { header: TableRow; score: number } | undefined {
  const top = told ? rows.filter(({ row }) => row === told) : rows.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(0, ...top.map((row) => filled(row).length));
  let best: ReturnType<typeof findHeader>;
  for (const [index, header] of top.entries()) {
    if (best && best.header === top[index - 1] && best.score >= 2 && joinedWith(best.header, header, clues))
      continue;
    const cells = filled(header);
    // One that has been imported with before is the one that the user chose then.
    const isRemembered =
      cells.length > 1 && clues.isKnown(signatureOf(wholeHeader(header, rows, clues).header));
    const bonus = isRemembered ? REMEMBERED : 0;
    // Guessing what cells mean is slow, and a row scores at most one for each.
    if (cells.length + bonus + (clues.essential ? COMPLETE : 0) <= (best?.score ?? 0) && !told) continue;
    const meanings = cells.length < 2 ? [] : meaningsIn(cells, clues);
    const known = new Set(cells.filter((_, place) => meanings[place])).size;
    const isComplete = clues.essential?.every((field) => meanings.includes(field));
    // A header in words that we do not know is the first row of text that is about as wide as the table.
    const isPlausible = cells.length >= Math.max(2, 0.6 * widest) && !cells.some(looksNumeric);
    // Under such a header, a row with numbers is data, even if a few of its cells say "Size" or "variation".
    const isData =
      best !== undefined &&
      filled(best.header).length >= cells.length &&
      known < cells.length / 2 &&
      cells.some(looksNumeric);
    const isLikely = !isData && known >= 2 && known >= cells.length / 10 && cells.length >= widest / 3;
    const own = isLikely ? known : isPlausible || told ? 1 - 1 / (widest + 1) : 0;
    const score = bonus + (isComplete && !isData ? COMPLETE + known : own);
    if (score > (best?.score ?? 0)) best = { header, score };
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

const isUnit = (cell = '') => cell.length < 20 && unitMeant(cell.replace(/^\((in )?|\)$/g, '')) !== undefined;

/** `Carton size (cm)` over `L`, `W` and `H` is three headers, and a row of units belongs to the header too. */
function withSubheadings(header: TableRow, below: TableRow | undefined): TableRow | undefined {
  // A header that is merged over both rows stands in both.
  const own =
    below?.cells.map((cell, index) => (cell === header.cells[index] || /^[-–—]$/.test(cell) ? '' : cell)) ??
    [];
  const words = own.filter((cell) => cell !== '');
  const isUnitAlone = words.length === 1 && own[0] === '' && isUnit(words[0]);
  if (
    below?.row !== header.row + 1 ||
    !words.every((word) => SUBHEADING.test(word) || currencyNamed(word) || isUnit(word)) ||
    (words.length < 2 &&
      !isUnitAlone &&
      !/^\(?(mm|cm|kgs?|lbs?|\p{Sc}|[A-Z]{3}(?=\)))\)?$/u.test(words[0] ?? ''))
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

/** Both rows as one header, if `below` is no data: it has subheadings, or the same in another language, or each header's second half. */
function joinedWith(header: TableRow, below: TableRow | undefined, words: Vocabulary): TableRow | undefined {
  const joined = withSubheadings(header, below);
  if (joined || below?.row !== header.row + 1 || below.cells.some((cell) => /\d/.test(cell))) return joined;
  const upper = meaningsIn(header.cells, words);
  const lower = meaningsIn(below.cells, words);
  const repeated = lower.filter((meaning, place) => meaning && meaning === upper[place]).length;
  if (repeated >= Math.max(2, filled(below).length / 2)) {
    // Only one of the languages may name a unit.
    const both = header.cells.map((cell, place) => `${cell} / ${below.cells[place] ?? ''}`);
    const isSame = meaningsIn(both, words).map(
      (meaning, place) => meaning && meaning === lower[place] && header.cells[place] !== below.cells[place],
    );
    return {
      row: header.row,
      cells: header.cells.map((cell, place) => (isSame[place] ? (both[place] ?? cell) : cell)),
    };
  }
  const cells = Array.from({ length: Math.max(header.cells.length, below.cells.length) }, (_, place) =>
    [...new Set([header.cells[place], below.cells[place]])].join(' ').trim(),
  );
  const known = meaningsIn(cells, words).filter(Boolean).length;
  const isBetter = [upper, lower].every((meanings) => known > meanings.filter(Boolean).length);
  return isBetter && known >= 2 ? { row: header.row, cells } : undefined;
}

/** A header with what belongs to it in the rows next to it, and the last row that it takes. */
function wholeHeader(found: TableRow, all: readonly TableRow[], words: Vocabulary) {
  const place = all.findIndex(({ row }) => row > found.row);
  const joined = joinedWith(found, all[place], words);
  // Saved as text, a header that was merged over two rows stands only in the upper one.
  const over = all.slice(0, HEADER_SEARCH_ROWS).find(({ row }) => row === found.row - 1)?.cells ?? [];
  const meanings = meaningsIn(
    over.map((cell, index) => (found.cells[index] ? '' : cell)),
    words,
  );
  const cells = (joined ?? found).cells.map((cell, index) => {
    const whole =
      cell && isUnit(over[index]) ? `${cell} (${over[index]})` : meanings[index] ? over[index] : cell;
    return (whole ?? cell).slice(0, LONGEST_HEADER).toWellFormed();
  });
  return { header: { row: found.row, cells }, lastRow: found.row + (joined ? 1 : 0) };
}

/** Whether a sheet's table has all that is essential, and something under each. */
export function isFilledIn(found: TableRow, all: readonly TableRow[], words: Vocabulary): boolean {
  const { header, rows } = tableUnder(found, all, words);
  const meanings = meaningsIn(header.cells, words);
  const isFilled = (field: string) =>
    rows.some(({ cells, kinds }) =>
      meanings.some((meaning, place) => meaning === field && cells[place] && kinds?.[place] !== 'error'),
    );
  return words.essential?.every(isFilled) ?? false;
}

/** What stands under a header, without the header where a new page repeats it. */
export function tableUnder(found: TableRow, all: readonly TableRow[], words: Vocabulary): Table {
  const { header, lastRow } = wholeHeader(found, all, words);
  const rows = all.filter(
    ({ row, cells }) => row > lastRow && (cells[0] !== found.cells[0] || cells.join() !== found.cells.join()),
  );
  const above = all
    .slice(0, HEADER_SEARCH_ROWS)
    .filter(({ row }) => row < found.row)
    .map((row) => filled(row).join(' '));
  return { header, rows, above };
}
