import { toDecimals } from '@varia/core/platform/formats/numbers.ts';
import Papa from 'papaparse';
import { decimalsIn, type TableDocument } from './table-document.ts';

/** The lines alone, for another program. The mark at its start makes Excel read it as UTF-8. */
export function writeCsv({ columns, rows }: TableDocument): Buffer {
  const data = rows
    .filter(({ kind }) => kind === 'line')
    .map(({ cells }) =>
      cells.map((cell, index) =>
        typeof cell === 'number' ? toDecimals(cell, decimalsIn(columns[index], cell)) : cell,
      ),
    );
  return Buffer.from(
    `\ufeff${Papa.unparse({ fields: columns.map(({ title }) => title), data }, { escapeFormulae: true })}\r\n`,
  );
}
