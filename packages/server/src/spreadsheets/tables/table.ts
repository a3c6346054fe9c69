import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { FileRefusal } from './file-problems.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import type { Problem } from '../../catalogue/plan/problems.ts';

export interface TableRow {
  row: number;
  cells: string[];
  /** Of a workbook's row, the cells that are no text. A number is then written with a point. */
  kinds?: ('number' | 'date' | 'error' | undefined)[];
  /** By column, how many decimals a workbook shows of a number that has more than can be stored. */
  shown?: Record<number, number>;
  isHidden?: boolean;
}

/** Rows that hold nothing are left out. */
export interface Table {
  /** The lines of text over the header. */
  above?: string[];
  header: TableRow;
  rows: TableRow[];
}

/** Without the spaces around it and the invisible characters in it, and with its accents composed. */
export function clean(cell: string): string {
  if (/^[ -~]*$/.test(cell)) return cell.trim();
  return cell
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\t\n])\p{Cc}|[\u200b\ufeff]/gu, '')
    .normalize('NFC')
    .trim();
}

/** Headers compare without regard to case, spacing or punctuation. */
export const headerKey = (header: string) => nameKey(header).replace(/[^\p{L}\p{N}]/gu, '');

export const looksNumeric = (cell: string) =>
  /^[^\p{L}\d]*\d\P{L}*$/u.test(cell.replace(/^[A-Z]{3}\s|\s[A-Za-z]{1,3}$/, ''));

export const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

export const tooManyRows = () =>
  new FileRefusal(
    'too_many_rows',
    t('The file has more than {importRows} rows. Split it and import the parts.', {
      importRows: formatNumber(limits.importRows),
    }),
  );

/**
 * Gives the function to call for a cell past the last column that Varia reads. One that stands apart from its row is
 * a slip, and is passed over with a warning. One that goes on from its row, or is one of many, refuses the file.
 */
export function strayCells(warnings: Problem[]) {
  const places: string[] = [];
  const warning = { code: 'stray_cells', message: '' };
  return (row: number, column: number, isApart: boolean): void => {
    const cell = columnLetters(column) + row;
    if (!isApart || places.push(cell) > limits.strayCells)
      throw new FileRefusal(
        'too_many_columns',
        t(
          'Cell {cell} is past the {importColumns} columns that Varia reads. Remove the columns that it need not read.',
          {
            cell,
            importColumns: limits.importColumns,
          },
        ),
      );
    if (places.length === 1) warnings.push(warning);
    warning.message = t('Passed over what stands far to the right of the table, in {cells}.', {
      cells: someOf(places),
    });
  };
}

export const tooManyCells = () =>
  new FileRefusal(
    'too_many_cells_in_file',
    t(
      'The file has more than {importCells} cells, counting the empty ones between those that are filled. Remove the columns that Varia need not read, or split it.',
      { importCells: formatNumber(limits.importCells) },
    ),
  );
