import { someNamed } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import { looksNumeric, type Table, type TableRow } from '../tables/table.ts';

/* Price lists have headings between their rows, notes under them, and totals. */

const TOTAL =
  /^((grand |sub-? ?)?totals?|sum|(gesamt|zwischen)?summe|gesamt|totale|totaal|(tổng )?cộng|tổng|合计|总计|小计)( .{1,20})?:?$/i;

/** `numbered` has the columns that hold item numbers. "Total Comfort Pillow" beside an item number is a product. */
export function isTotal({ cells }: TableRow, numbered: readonly number[] = []): boolean {
  const label = cells.findIndex((cell) => cell !== '');
  const match = TOTAL.exec(cells[label] ?? '');
  return (
    match !== null &&
    !(match.at(-1) && numbered.some((index) => index !== label && cells[index])) &&
    cells.every(
      (cell, index) => index === label || cell === '' || looksNumeric(cell.replace(/ \p{L}+$/u, '')),
    )
  );
}

/** The rows that `isOther` does not pick. Those that it does get one warning. */
function passingOver(
  rows: TableRow[],
  kind: 'total' | 'note',
  isOther: (row: TableRow) => boolean,
  problems: Problems,
): TableRow[] {
  const passed = new Set(rows.filter(isOther));
  const [first] = passed;
  if (!first) return rows;
  const numbers = [...passed].slice(1).map(({ row }) => row);
  const text = first.cells.filter(Boolean).join(' ').slice(0, 60);
  problems.warnings.push({
    code: 'not_a_product',
    row: first.row,
    message: t(
      '"{text}" was taken for {kind, select, total {a total} other {a heading or a note}} and passed over{count, plural, =0 {} one {, like row {rows}} other {, like rows {rows}}}.',
      { text, kind, count: numbers.length, rows: someNamed(numbers.slice(0, 100), numbers.length > 100) },
    ),
  });
  return rows.filter((row) => !passed.has(row));
}

/** `fields` says what each column holds. */
export function withoutTotals(
  table: Table,
  fields: readonly (string | undefined)[],
  problems: Problems,
): Table {
  const { rows } = table;
  const columnsWith = (pattern: RegExp) =>
    fields.flatMap((field, index) => (pattern.test(field ?? '') ? index : []));
  const numbered = columnsWith(
    /^(SKU|Product code|Variation ID|Supplier item number|handle|Their item number)$/i,
  );
  const naming = [...numbered, ...columnsWith(/^(Product name|Barcode)$/)];
  const last = rows.at(-1);
  const isSum =
    rows.length > 2 &&
    last?.cells.every((cell, index) => cell === '' || (looksNumeric(cell) && !naming.includes(index)));
  const isOther = (row: TableRow) => (row === last && isSum === true) || isTotal(row, numbered);
  return { ...table, rows: passingOver(rows, 'total', isOther, problems) };
}

export function withoutNotes(table: Table, problems: Problems): Table {
  const { header, rows } = table;
  const firstColumn = header.cells.findIndex(Boolean);
  function isText({ cells }: TableRow): boolean {
    const count = cells.filter(Boolean).length;
    return cells[firstColumn] ? count === 1 || (count === 2 && /:(\s|$)/.test(cells[firstColumn])) : false;
  }
  return header.cells.length < 3 ? table : { ...table, rows: passingOver(rows, 'note', isText, problems) };
}
