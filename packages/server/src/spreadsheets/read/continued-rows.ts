import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Table, TableRow } from '../tables/table.ts';
import { namedOptions } from './options.ts';

/** What goes between the items of each list that can go on in the next row. */
const LISTS = new Map([
  ['Option values', ' | '],
  ['Option names', ' | '],
  ['Tags', ';'],
  ['Category', ';'],
  ['Materials', ';'],
]);

/**
 * Odoo writes a record's second value, and each further one, on a row of its own that has nothing else. Such a row is
 * added to the one above, unless it gives another value of the same option, which makes it another variation.
 */
export function withContinuedRows(table: Table, fields: readonly (string | undefined)[]): Table {
  const separators = fields.map((field) => LISTS.get(field ?? ''));
  if (!separators.some(Boolean)) return table;
  const values = fields.indexOf('Option values');
  const names = fields.indexOf('Option names');
  const optionNames = (cells: string[]) =>
    (names >= 0 ? cells[names]?.split('|') : namedOptions(cells[values] ?? '')?.map(({ name }) => name))?.map(
      nameKey,
    );
  function continues({ cells }: TableRow, above: TableRow): boolean {
    const read = cells.flatMap((cell, index) => (cell && fields[index] ? index : []));
    if (read.length === 0 || !read.every((index) => separators[index])) return false;
    const earlier = optionNames(above.cells);
    return (
      !cells[values] ||
      optionNames(cells)?.every((name) => name !== '' && earlier?.includes(name) === false) === true
    );
  }
  const rows: TableRow[] = [];
  for (const row of table.rows) {
    const above = rows.at(-1);
    if (!above || !continues(row, above)) rows.push(row);
    else
      rows[rows.length - 1] = {
        ...above,
        cells: Array.from({ length: Math.max(above.cells.length, row.cells.length) }, (_, index) =>
          separators[index]
            ? [above.cells[index], row.cells[index]].filter(Boolean).join(separators[index])
            : (above.cells[index] ?? ''),
        ),
      };
  }
  return { ...table, rows };
}
