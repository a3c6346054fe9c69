import type { SheetChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import Papa from 'papaparse';
import { type Problems } from '../../catalogue/plan/problems.ts';
import { findHeader, noHeader, tableUnder, type Clues } from '../columns/find-table.ts';
import { decodeText } from '../tables/decode.ts';
import { FileRefusal } from '../tables/file-problems.ts';
import { clean, tooManyCells, strayCells, tooManyRows, type Table, type TableRow } from '../tables/table.ts';

const SEPARATORS = [',', ';', '\t', '|'];

/** A spreadsheet would run text such as `=1+1`, so a CSV file has a `'` before it. */
export const FORMULA = /^'*[=+\-@]/;
const unguarded = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);
const isFilled = (cell: string) => cell.trim() !== '';

function findSeparator(text: string, headerRow: number | undefined, clues: Clues) {
  const found = SEPARATORS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 200_000), {
      delimiter,
      newline: '\n',
      preview: 100 + (headerRow ?? 0),
    });
    const rows = data
      .map((cells, index) => ({ row: index + 1, cells: cells.slice(0, limits.importColumns).map(clean) }))
      .filter(({ cells }) => cells.some(isFilled));
    const best = findHeader(rows, headerRow, clues);
    return best ? { delimiter, ...best } : [];
  });
  return found.toSorted((a, b) => b.score - a.score)[0];
}

/** Counting the ends of rows takes a moment, where parsing a wide file takes many seconds. */
function refuseLongText(text: string): void {
  let rows = 0;
  let isQuoted = false;
  let isFilledRow = false;
  for (let at = 0; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code === 34) isQuoted = !isQuoted;
    else if (code > 47 && code !== 59 && code !== 124) isFilledRow = true;
    else if (code === 10 && isFilledRow && !isQuoted) {
      if ((rows += 1) > limits.importRows + 100) throw tooManyRows();
      isFilledRow = false;
    }
  }
}

function parseRows(text: string, delimiter: string, header: TableRow, problems: Problems): TableRow[] {
  const passOver = strayCells(problems.warnings);
  const rows: TableRow[] = [];
  let row = 0;
  let count = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before it hands over a row.
    fastMode: false,
    step({ data: cells, errors: [broken] }) {
      row += 1;
      const isApart = !cells[limits.importColumns - 1]?.trim();
      for (const [index, cell] of cells.splice(limits.importColumns).entries())
        if (row >= header.row && isFilled(cell)) passOver(row, limits.importColumns + index, isApart);
      // What stands above the header is a title, in which a stray quote does no harm.
      if (row < header.row) rows.push({ row, cells });
      if (row <= header.row) return;
      if (broken) {
        // What follows a stray quote is swallowed into its cell, so later rows mean nothing.
        const at = cells.findIndex((cell) => cell.includes('"'));
        throw new FileRefusal(
          'broken_quote',
          t(
            'A quote is opened and not properly closed. Is the file cut short, or a " inside the text not doubled?',
          ),
          { row, column: header.cells[broken.code === 'MissingQuotes' || at < 0 ? cells.length - 1 : at] },
        );
      }
      if ((count += cells.length) > limits.importCells) throw tooManyCells();
      if (cells.some(isFilled) && rows.push({ row, cells }) > limits.importRows) throw tooManyRows();
    },
  });
  for (const each of rows) each.cells = each.cells.map((cell) => cell && unguarded(clean(cell)));
  return rows.filter(({ cells }) => cells.some(isFilled));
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
      isOfProduct: true,
      row,
      column: header.cells.at(-1),
      message: t(
        'The row has {count} cells and the header only {width}. Put quotes around text that contains {delimiter}.',
        { count: cells.length, width, delimiter: JSON.stringify(delimiter) },
      ),
    });
  }
}

const decimalsOf = (cell = '') => /^[\d.,]*?(?:[.,](\d*))?$/.exec(cell)?.[1]?.length ?? 0;

/** It lacks cells that the row before it has, or its last number lacks decimals that five or more above it all have. */
function looksCut({ header, rows }: Table, { cells }: TableRow): boolean {
  if (cells.length < header.cells.length && cells.length !== rows.at(-2)?.cells.length) return true;
  const text = cells.at(-1) ?? '';
  const above = rows.slice(0, -1).flatMap((row) => row.cells[cells.length - 1] || []);
  return (
    /^\d[\d.,]*$/.test(text) &&
    above.length >= 5 &&
    above.every((cell) => decimalsOf(cell) === 2) &&
    decimalsOf(text) < 2
  );
}

/** A download that broke off leaves a last row without a line end, whose last cell may be half a price. */
export function withLastRowSettled(table: Table, answer: SheetChoices['lastRow']): Table {
  const { header, rows } = table;
  const last = rows.at(-1);
  if (!last || answer === 'whole' || !looksCut(table, last)) return table;
  if (answer === 'leftOut') return { ...table, rows: rows.slice(0, -1) };
  throw new FileRefusal(
    'cut_short',
    t(
      'The file ends in the middle of this row, after "{text}". If it was not saved or downloaded whole, get it again.',
      {
        text: last.cells.findLast(isFilled)?.slice(-40),
      },
    ),
    {
      row: last.row,
      column: header.cells[last.cells.length - 1],
      flags:
        'Or say with --last-row whole that nothing is missing, or with --last-row left-out to go without that row.',
    },
  );
}

export async function readCsv(content: Buffer, choices: SheetChoices, clues: Clues, problems: Problems) {
  const { text: source, encoding } = await decodeText(content, choices.encoding);
  if (!/\S/.test(source)) throw new FileRefusal('empty_file', t('The file is empty.'));
  refuseLongText(source);
  const text = source.replace(/\r\n?/g, '\n');
  const found = findSeparator(text, choices.headerRow, clues);
  if (!found) throw noHeader();
  const { delimiter, header } = found;
  const table = tableUnder(header, parseRows(text, delimiter, header, problems), clues);
  refuseShiftedRows(table, delimiter, problems);
  return { table, encoding, separator: delimiter, endsWithinLine: !text.endsWith('\n') };
}
