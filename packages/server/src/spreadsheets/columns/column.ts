import { nameKey } from '@varia/core/platform/search/fold.ts';
import { measureOf } from '@varia/core/spreadsheets/fields.ts';
import { columnLetters, type Table } from '../tables/table.ts';
import { ownHeader } from './own-headers.ts';

/** `target` is the header that it would have in Varia's own layout, or empty if it is left out. */
export interface Column {
  name: string;
  index: number;
  samples: string[];
  target: string;
}

const SAMPLES = 20;

/** Each column under a name that no other has, with its first values. */
export function columnsOf({ header, rows }: Table): Column[] {
  const columns: Column[] = [];
  const taken = new Set<string>();
  const width = rows.reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1),
    header.cells.length,
  );
  for (let index = 0; index < width; index += 1) {
    const text = header.cells[index]?.replace(/\s+/g, ' ');
    const place = `column ${columnLetters(index)}`;
    const name = text ? (taken.has(nameKey(text)) ? `${text} (${place})` : text) : place;
    taken.add(nameKey(text ?? ''));
    columns.push({ name, index, samples: [], target: '' });
  }
  for (const { cells } of rows)
    for (const [index, cell] of cells.entries()) {
      const samples = cell ? columns[index]?.samples : undefined;
      if (samples && samples.length < SAMPLES) samples.push(cell);
    }
  return columns;
}

export const fieldOf = ({ target }: Column) => ownHeader(target)?.field;

export const withField = (columns: readonly Column[], ...fields: string[]) =>
  columns.find((column) => fields.includes(fieldOf(column) ?? ''));

/** Whether it gives variations their values, in any of the ways that files do that. */
export const holdsOptions = (column: Column) =>
  /^(option |Option (\d+ value|values)|List of variations)/.test(fieldOf(column) ?? '');

/** The field of the column that may name, row by row, the unit of this measure. */
export const unitFieldOf = (field: string) => (measureOf(field) === 'weight' ? 'Weight unit' : 'Length unit');

export function lacksUnit({ target, samples }: Column, all: readonly Column[]): boolean {
  const { field = '', unit } = ownHeader(target) ?? {};
  return (
    measureOf(field) !== undefined &&
    unit === undefined &&
    !withField(all, unitFieldOf(field)) &&
    samples.some((cell) => !/[\p{L}"]$/u.test(cell))
  );
}

/** Whether most of a column's cells name another row, by what that row has in one of the `keys` columns. */
export function namesOtherRows(
  { rows }: Table,
  { index }: Column,
  keys: readonly (Column | undefined)[],
): boolean {
  const cellKey = (cell = '') => nameKey(cell).replace(/^id: ?/, '');
  const own = rows.filter(({ cells }) => cells[index]);
  return keys.some((key) => {
    if (!key || key.index === index) return false;
    const known = new Set(rows.map(({ cells }) => cellKey(cells[key.index])));
    const naming = own.filter(({ cells }) => known.has(cellKey(cells[index])));
    return (
      naming.length > own.length / 2 &&
      naming.some(({ cells }) => cellKey(cells[index]) !== cellKey(cells[key.index]))
    );
  });
}
