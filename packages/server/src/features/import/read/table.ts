import { formatNumber } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import Papa from 'papaparse';
import type { Problems } from '../problems.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** How far down a title may push the header. */
const HEADER_SEARCH_ROWS = 30;

export interface TableRow {
  row: number;
  cells: string[];
}

export interface Table {
  header: TableRow;
  rows: TableRow[];
}

/** Without the spaces around it and the invisible characters in it, and with its accents composed. */
function clean(cell: string): string {
  return cell === ''
    ? cell
    : cell
        .replace(/(?![\t\n])\p{Cc}|[\u200b\ufeff]/gu, '')
        .normalize('NFC')
        .trim();
}

function findHeader(text: string, isHeader: (cells: string[]) => boolean) {
  for (const delimiter of SEPARATORS) {
    const { data } = Papa.parse<string[]>(text.slice(0, 200_000), {
      delimiter,
      newline: '\n',
      preview: HEADER_SEARCH_ROWS,
    });
    const index = data.findIndex((cells) => isHeader(cells.map(clean)));
    if (index >= 0) return { delimiter, index };
  }
  return null;
}

/** An unquoted separator moves every cell after it one column on, which must not pass for data. */
function refuseShiftedRows({ header, rows }: Table, delimiter: string, problems: Problems): void {
  const width = header.cells.length;
  const isEveryRowPadded =
    rows.length > 1 && rows.every(({ cells }) => cells.length === width + 1 && cells[width] === '');
  if (isEveryRowPadded) return;
  for (const { row, cells } of rows.filter((candidate) => candidate.cells.length > width)) {
    problems.errors.push({
      code: 'too_many_cells',
      row,
      column: header.cells.at(-1),
      message: `The row has ${cells.length} cells and the header only ${width}. Put quotes around text that contains ${JSON.stringify(delimiter)}.`,
    });
  }
}

/** A download that broke off leaves one short row, whose last cell may be half a price. */
function warnOfShortEnd({ header, rows }: Table, problems: Problems): void {
  const [short, another] = rows.filter(({ cells }) => cells.length < header.cells.length);
  if (!short || another || short !== rows.at(-1)) return;
  problems.warnings.push({
    code: 'cut_short',
    row: short.row,
    column: header.cells[short.cells.length - 1],
    message: 'The file ends in the middle of this row. Check that it was saved or downloaded whole.',
  });
}

/** The table under the first row that `isHeader` accepts, or null if there is no such row. */
export function readTable(
  source: string,
  isHeader: (cells: string[]) => boolean,
  problems: Problems,
): Table | null {
  const text = source.replace(/\r\n?/g, '\n');
  const found = findHeader(text, isHeader);
  if (!found) return null;

  const { delimiter, index } = found;
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview: index + limits.importRows + 2,
  });
  const [header, ...below] = data.map((cells, at) => ({ row: at + 1, cells: cells.map(clean) })).slice(index);
  if (!header) return null;
  const rows = below.filter(
    ({ cells }) => cells.some((cell) => cell !== '') && cells.join() !== header.cells.join(),
  );

  const broken = errors.find(({ row = 0 }) => row >= index);
  if (broken) {
    // What follows a stray quote is swallowed into its cell, so later rows mean nothing.
    const cells = data[broken.row ?? 0] ?? [];
    const at = cells.findIndex((cell) => cell.includes('"'));
    problems.errors.push({
      code: 'broken_quote',
      row: (broken.row ?? 0) + 1,
      column: header.cells[broken.code === 'MissingQuotes' || at < 0 ? cells.length - 1 : at],
      message:
        'A quote is opened and not properly closed. Is the file cut short, or a " inside the text not doubled?',
    });
  } else if (rows.length > limits.importRows) {
    const message = `The file has more than ${formatNumber(limits.importRows)} rows. Split it and import the parts.`;
    problems.errors.push({ code: 'too_many_rows', message });
  } else {
    refuseShiftedRows({ header, rows }, delimiter, problems);
    if (!text.endsWith('\n')) warnOfShortEnd({ header, rows }, problems);
  }
  return { header, rows };
}
