import { FileRefusal, type Problems } from '../rows/problems.ts';
import { looksNumeric, type Table, type TableRow } from '../tables/table.ts';
import { currencyNamed, guessTarget } from './aliases.ts';
import { ownHeader } from './own-headers.ts';
import { shopifyField } from './shopify-columns.ts';
import { wooField } from './woocommerce-columns.ts';

/** How far down a title may push the header. */
const HEADER_SEARCH_ROWS = 30;

const filled = ({ cells }: TableRow) => cells.filter((cell) => cell !== '');

/** The row that looks most like a header, with a score by which to compare sheets and separators. */
export function findHeader(
  rows: readonly TableRow[],
  told?: number,
): { header: TableRow; score: number } | undefined {
  const top = told ? rows.filter(({ row }) => row === told) : rows.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(0, ...top.map((row) => filled(row).length));
  let best: ReturnType<typeof findHeader>;
  for (const [index, header] of top.entries()) {
    if (best && best.header === top[index - 1] && best.score >= 2 && withSubheadings(best.header, header))
      continue;
    const cells = filled(header);
    const known = new Set(
      cells.filter(
        (cell) =>
          cell.length < 100 && (ownHeader(cell) ?? shopifyField(cell) ?? wooField(cell) ?? guessTarget(cell)),
      ),
    ).size;
    // A header in words that we do not know is the first row of text that is about as wide as the table.
    const isPlausible = cells.length >= Math.max(2, 0.6 * widest) && !cells.some(looksNumeric);
    const score =
      known >= 2 && known >= cells.length / 10 && cells.length >= widest / 3
        ? known
        : isPlausible || told
          ? 1 - 1 / (widest + 1)
          : 0;
    if (score > (best?.score ?? 0)) best = { header, score };
  }
  return best;
}

export function noHeader(): FileRefusal {
  return new FileRefusal(
    'unknown_layout',
    'No header was found. One of the first rows must name the columns, such as "SKU" and "Price".',
    { row: 1 },
  );
}

const SUBHEADING =
  /^\(?([lwhd]|length|width|height|depth|n\.?w\.?|g\.?w\.?|net|gross|mm|cm|in|g|kgs?|lbs?|pcs)\)?( ?\(\w+\))?$/i;

/** `Carton size (cm)` over `L`, `W` and `H` is three headers. */
function withSubheadings(header: TableRow, below: TableRow | undefined): TableRow | undefined {
  // A header that is merged over both rows stands in both.
  const own = below?.cells.map((cell, index) => (cell === header.cells[index] ? '' : cell)) ?? [];
  const words = own.filter((cell) => cell !== '');
  if (
    below?.row !== header.row + 1 ||
    !words.every((word) => SUBHEADING.test(word) || currencyNamed(word)) ||
    (words.length < 2 && !/^\(?(mm|cm|kgs?|lbs?)\)?$/.test(words[0] ?? ''))
  )
    return undefined;
  const cells = Array.from({ length: Math.max(own.length, header.cells.length) }, (_, index) =>
    own[index] && !header.cells[index]?.includes(`(${own[index]})`)
      ? `${header.cells.slice(0, index + 1).findLast(Boolean) ?? ''} ${own[index]}`.trim()
      : (header.cells[index] ?? ''),
  );
  return { row: header.row, cells };
}

const TOTAL =
  /^((grand |sub-? ?)?totals?|sum|(gesamt|zwischen)?summe|gesamt|totale|totaal|tổng( cộng)?|合计|总计)( .{1,20})?:?$/i;

function isTotal({ cells }: TableRow): boolean {
  const label = cells.findIndex((cell) => cell !== '');
  return (
    TOTAL.test(cells[label] ?? '') &&
    cells.every(
      (cell, index) => index === label || cell === '' || looksNumeric(cell.replace(/ \p{L}+$/u, '')),
    )
  );
}

/** The rows that `isNoProduct` does not pick. Those that it does get one warning. */
export function passingOver(
  rows: TableRow[],
  what: string,
  isNoProduct: (row: TableRow) => boolean,
  problems: Problems,
): TableRow[] {
  const passed = new Set(rows.filter(isNoProduct));
  const [first] = passed;
  if (!first) return rows;
  const numbers = [...passed].slice(1).map(({ row }) => row);
  const others =
    numbers.length > 0
      ? `, like ${numbers.length > 1 ? 'rows' : 'row'} ${numbers.slice(0, 100).join(', ')}${numbers.length > 100 ? ' and more' : ''}`
      : '';
  problems.warnings.push({
    code: 'not_a_product',
    row: first.row,
    message: `"${filled(first).join(' ').slice(0, 60)}" was taken for ${what} and passed over${others}.`,
  });
  return rows.filter((row) => !passed.has(row));
}

/** What stands under a header, without its totals and without the header where a new page repeats it. */
export function tableUnder(found: TableRow, all: readonly TableRow[], problems: Problems): Table {
  const below = all.filter(
    ({ row, cells }) =>
      row > found.row && (cells[0] !== found.cells[0] || cells.join() !== found.cells.join()),
  );
  const joined = withSubheadings(found, below[0]);
  return {
    header: joined ?? found,
    rows: passingOver(joined ? below.slice(1) : below, 'a total', isTotal, problems),
  };
}
