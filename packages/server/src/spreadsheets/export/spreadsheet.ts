import Papa from 'papaparse';
import writeExcelFile, { type Cell as WorkbookCell } from 'write-excel-file/node';
import type { MadeFile } from '../../platform/files/made-file.ts';
import { FORMULA } from '../read/csv.ts';

export type Cell = string | number | null;

/** A header and rows, for people and programs alike. A code is a string, so that it stays text. */
export interface Spreadsheet {
  name: string;
  headers: string[];
  rows: Cell[][];
}

/** No cell of a workbook holds more. */
export const LONGEST_CELL = 32_767;

/** In a workbook `_x0041_` means A, unless its first character is itself written that way. */
export const literal = (text: string) =>
  text.replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_').slice(0, LONGEST_CELL);

function csvCell(cell: Cell): string {
  if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell;
  // `1.234` could be taken for a thousand, and `1.2340` cannot.
  return cell === null ? '' : String(cell).replace(/^[1-9]\d{0,2}\.\d{3}$/, '$&0');
}

/** The mark at its start makes Excel read it as UTF-8. */
const csvOf = ({ headers, rows }: Spreadsheet) =>
  Buffer.from(`\ufeff${[headers, ...rows].map((row) => `${Papa.unparse([row.map(csvCell)])}\r\n`).join('')}`);

export const HEADER_STYLE = {
  type: String,
  fontWeight: 'bold',
  textColor: '#ffffff',
  backgroundColor: '#17695a',
} as const;

function workbookOf({ name, headers, rows }: Spreadsheet): Promise<Buffer> {
  const top = rows.slice(0, 200);
  const columns = headers.map((header, index) => ({
    width: Math.min(48, 3 + Math.max(header.length, ...top.map((row) => String(row[index] ?? '').length))),
  }));
  // The format keeps a code text even after someone has typed over it.
  const cellOf = (value: Cell): WorkbookCell =>
    typeof value === 'string'
      ? value === ''
        ? null
        : { type: String, value: literal(value), format: '@' }
      : value;
  const data = [
    headers.map((value) => ({ ...HEADER_STYLE, value: literal(value) })),
    ...rows.map((row) => row.map(cellOf)),
  ];
  return writeExcelFile(data, { sheet: name, columns, stickyRowsCount: 1 }).toBuffer();
}

export async function writeSpreadsheet(sheet: Spreadsheet, format: 'xlsx' | 'csv'): Promise<MadeFile> {
  return { name: sheet.name, format, content: format === 'csv' ? csvOf(sheet) : await workbookOf(sheet) };
}
