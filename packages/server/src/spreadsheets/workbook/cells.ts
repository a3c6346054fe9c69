import { limits } from '@varia/core/limits.ts';
import { clean, tooManyColumns, tooManyRows, type TableRow } from '../tables/table.ts';
import { general, type Format } from './formats.ts';
import { walk } from './xml.ts';

export interface Grid {
  rows: TableRow[];
  /** In points, by row. Row 0 has the default. */
  heights: Map<number, number>;
  /** Cells that are a picture: Excel gives the number of its metadata, WPS its name. */
  pictureCells: { row: number; key: string }[];
  /** The first and last row of cells that are merged downwards. */
  spans: [number, number][];
}

const unescaped = (text: string) =>
  clean(
    text.includes('_x')
      ? text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      : text,
  );

function placeOf(reference: string): { column: number; row: number } {
  let [column, at] = [0, 0];
  for (; reference.charCodeAt(at) >= 65; at += 1) column = column * 26 + reference.charCodeAt(at) - 64;
  return { column: column - 1, row: Number(reference.slice(at)) };
}

export function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let [text, isText, isReadingAid] = ['', false, false];
  walk(xml, {
    open(name) {
      if (name === 'rPh') isReadingAid = true;
      isText = name === 't' && !isReadingAid;
    },
    text(more) {
      if (isText) text += more;
    },
    close(name) {
      isText = false;
      if (name === 'rPh') isReadingAid = false;
      if (name !== 'si') return;
      strings.push(unescaped(text));
      text = '';
    },
  });
  return strings;
}

/** Counting ends of rows takes a moment, where reading them would take many seconds. */
export function refuseLongSheet(xml: string): void {
  const filledRows = /<\/(?:\w+:)?(?:v|is)>.*?(?:<\/(?:\w+:)?row>|$)/gs;
  for (let count = 0; filledRows.test(xml); count += 1)
    if (count > limits.importRows + 100) throw tooManyRows();
}

/** A cell that is merged downwards holds for each of its rows. */
function fillDown({ rows, spans }: Grid, ranges: string[]): void {
  const places = new Map(rows.map(({ row }, index) => [row, index]));
  for (const range of ranges) {
    const [from, to] = range.split(':').map(placeOf);
    if (!from || !to || to.row === from.row) continue;
    spans.push([from.row, to.row]);
    const start = places.get(from.row) ?? rows.length;
    const { cells, kinds } = rows[start] ?? {};
    const text = cells?.[from.column];
    if (!text) continue;
    for (let index = start + 1, row = rows[index]; row && row.row <= to.row; row = rows[(index += 1)]) {
      while (row.cells.length <= from.column) row.cells.push('');
      row.cells[from.column] = text;
      (row.kinds ??= [])[from.column] = kinds?.[from.column];
    }
  }
}

export function readGrid(xml: string, strings: readonly string[], formats: readonly Format[]): Grid {
  const grid: Grid = { rows: [], heights: new Map(), pictureCells: [], spans: [] };
  const ranges: string[] = [];
  let row: TableRow = { row: 0, cells: [] };
  let cell: Partial<Record<string, string>> = {};
  let [column, value, isValue, isReadingAid, hasFormula, hasValue] = [-1, '', false, false, false, false];

  function contentOf(): { text: string; kind?: 'number' | 'date' | 'error' } {
    if (hasFormula && !hasValue) return { text: 'a formula that was never calculated', kind: 'error' };
    if (value === '') return { text: '' };
    if (cell.t === 's') return { text: strings[Number(value)] ?? '' };
    if (cell.t === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' };
    if (cell.t === 'e') return { text: value, kind: 'error' };
    if (cell.t === 'd') return { text: value.slice(0, 10), kind: 'date' };
    if ((cell.t ?? 'n') !== 'n' || Number.isNaN(Number(value))) return { text: unescaped(value) };
    return (formats[Number(cell.s ?? 0)] ?? general)(Number(value));
  }

  function endCell(): void {
    const key = cell.vm ?? (hasFormula ? /DISPIMG\("([^"]+)"/.exec(value)?.[1] : undefined);
    if (key !== undefined) return void grid.pictureCells.push({ row: row.row, key });
    const { text, kind } = contentOf();
    if (text === '') return;
    if (column >= limits.importColumns) throw tooManyColumns();
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    if (kind) (row.kinds ??= [])[column] = kind;
  }

  walk(xml, {
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes();
        column = cell.r ? placeOf(cell.r).column : column + 1;
        [value, hasFormula, hasValue] = ['', false, false];
      } else if (name === 'v' || name === 't') [isValue, hasValue] = [!isReadingAid, true];
      else if (name === 'f') hasFormula = true;
      else if (name === 'rPh') isReadingAid = true;
      else if (name === 'row') {
        const { r, ht } = attributes();
        [row, column] = [{ row: r ? Number(r) : row.row + 1, cells: [] }, -1];
        if (ht) grid.heights.set(row.row, Number(ht));
      } else if (name === 'mergeCell') ranges.push(attributes().ref ?? '');
      else if (name === 'sheetFormatPr') grid.heights.set(0, Number(attributes().defaultRowHeight ?? 15));
    },
    text(text) {
      if (isValue) value += text;
    },
    close(name) {
      isValue = false;
      if (name === 'c') {
        // Some libraries write an empty value for a formula, where an empty text has the type str.
        if (value === '' && cell.t !== 'str') hasValue = false;
        endCell();
      } else if (name === 'rPh') isReadingAid = false;
      else if (name === 'row' && row.cells.length > 0) grid.rows.push(row);
    },
  });
  fillDown(grid, ranges);
  return grid;
}
