import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { strayCells, tooManyCells, tooManyRows, type TableRow } from '../tables/table.ts';
import { general, type Format } from './formats.ts';
import type { RichValues } from './rich-values.ts';
import { unescaped } from './strings.ts';
import { tooIntricate, walk } from './xml.ts';
import type { Problem } from '../../catalogue/plan/problems.ts';

export interface Grid {
  rows: TableRow[];
  /** In points, by row. Row 0 has the default. */
  heights: Map<number, number>;
  /** Cells that are a picture, with its part in the workbook. */
  pictureCells: { row: number; path: string }[];
  /** The first and last row of cells that are merged downwards. */
  spans: [number, number][];
  /** For each of the sheet's columns, its place in a row's cells. Without it, the places are the columns. */
  places?: number[];
  warnings: Problem[];
}

/** What the cells of all sheets refer to. */
export interface Shared {
  strings: readonly string[];
  formats: readonly Format[];
  rich: RichValues;
}

/** The rows would be mostly gaps. `counts` says how many cells each column has had so far. */
class TooSparse extends Error {
  readonly counts: number[];

  constructor(counts: number[]) {
    super('The sheet is mostly gaps');
    this.counts = counts;
  }
}

function placeOf(reference: string): { column: number; row: number } {
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) >= 65; at += 1) column = column * 26 + reference.charCodeAt(at) - 64;
  return { column: column - 1, row: Number(reference.slice(at)) };
}

/** Counting the ends of rows takes a moment, where reading them would take many seconds. It may count a few too few. */
async function refuseLongSheet(chunks: AsyncIterable<string>): Promise<void> {
  let count = 0;
  for await (const chunk of chunks) {
    for (const row of chunk.split('row>').slice(0, -1)) if (/[/:](v|is)>/.test(row)) count += 1;
    if (count > limits.importRows + 100) throw tooManyRows();
  }
}

type Content = { text: string; kind?: 'number' | 'date' | 'error'; shown?: number };

/** Gives the function that puts a cell into its row. It keeps count of the room that all rows take. */
function cellWriter({ places, warnings }: Grid) {
  const passOver = strayCells(warnings);
  const counts = Array.from({ length: limits.importColumns }, () => 0);
  let filled = 0;
  let room = 0;
  return (row: TableRow, column: number, { text, kind, shown }: Content) => {
    if (column >= limits.importColumns)
      return passOver(row.row, column, row.cells.length < limits.importColumns - 1);
    const place = places?.[column] ?? column;
    counts[column] = (counts[column] ?? 0) + 1;
    filled += 1;
    room += Math.max(1, place + 1 - row.cells.length);
    if (!places && room > 1e6 + 8 * filled) throw new TooSparse(counts);
    if (room > limits.importCells) throw tooManyCells();
    while (row.cells.length < place) row.cells.push('');
    row.cells[place] = text;
    if (kind) (row.kinds ??= [])[place] = kind;
    if (shown !== undefined) (row.shown ??= {})[place] = shown;
  };
}

/** A cell that is merged downwards holds for each of its rows. */
function fillDown({ rows, spans, places }: Grid, ranges: string[], put: ReturnType<typeof cellWriter>): void {
  const indexes = new Map(ranges.length > 0 ? rows.map(({ row }, index) => [row, index]) : []);
  for (const range of ranges) {
    const [from, to] = range.split(':').map(placeOf);
    if (!from || !to || to.row === from.row) continue;
    spans.push([from.row, to.row]);
    const start = indexes.get(from.row) ?? rows.length;
    const place = places?.[from.column] ?? from.column;
    const { cells, kinds, shown } = rows[start] ?? {};
    const text = cells?.[place];
    if (!text) continue;
    for (let index = start + 1, row = rows[index]; row && row.row <= to.row; row = rows[(index += 1)])
      put(row, from.column, { text, kind: kinds?.[place], shown: shown?.[place] });
  }
}

async function readCells(
  chunks: AsyncIterable<string>,
  { strings, formats, rich }: Shared,
  places?: number[],
): Promise<Grid> {
  const grid: Grid = { rows: [], heights: new Map(), pictureCells: [], spans: [], places, warnings: [] };
  const ranges: string[] = [];
  const put = cellWriter(grid);
  let row: TableRow = { row: 0, cells: [] };
  let cell: Partial<Record<string, string>> = {};
  let column = -1;
  let value = '';
  let isValue = false;
  let isReadingAid = false;
  let hasFormula = false;
  let hasValue = false;
  let seen = 0;

  function contentOf(): Content {
    if (hasFormula && !hasValue) return { text: t('a formula that was never calculated'), kind: 'error' };
    if (value === '') return { text: '' };
    if (cell.t === 's') return { text: strings[Number(value)] ?? '' };
    if (cell.t === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' };
    if (cell.t === 'e') return { text: rich.errors.get(cell.vm) ?? value, kind: 'error' };
    if (cell.t === 'd') return { text: value.slice(0, 10), kind: 'date' };
    if ((cell.t ?? 'n') !== 'n' || Number.isNaN(Number(value))) return { text: unescaped(value) };
    return (formats[Number(cell.s ?? 0)] ?? general)(Number(value));
  }

  function endCell(): void {
    const path = rich.pictures.get(
      cell.vm ?? (hasFormula ? /DISPIMG\("([^"]+)"/.exec(value)?.[1] : undefined),
    );
    if (path !== undefined) return void grid.pictureCells.push({ row: row.row, path });
    const content = contentOf();
    if (content.text !== '') put(row, column, content);
  }

  await walk(chunks, {
    open(name, attributes) {
      if ((seen += Number(name === 'c' || name === 'row')) > limits.importCells) throw tooManyCells();
      if (name === 'c') {
        cell = attributes();
        column = cell.r ? placeOf(cell.r).column : column + 1;
        [value, hasFormula, hasValue] = ['', false, false];
      } else if (name === 'v' || name === 't') [isValue, hasValue] = [!isReadingAid, true];
      else if (name === 'f') hasFormula = true;
      else if (name === 'rPh') isReadingAid = true;
      else if (name === 'row') {
        const { r, ht, hidden } = attributes();
        [row, column] = [{ row: r ? Number(r) : row.row + 1, cells: [] }, -1];
        if (ht && row.row <= 2 * limits.importRows) grid.heights.set(row.row, Number(ht));
        if (hidden === '1' || hidden === 'true') row.isHidden = true;
      } else if (name === 'mergeCell' && ranges.push(attributes().ref ?? '') > 4 * limits.importRows)
        throw tooIntricate(t('The workbook has more merged cells than Varia reads.'));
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
      else if (name === 'row' && row.cells.length > 0) {
        // An array that has grown a cell at a time has room to spare, which its copy has not.
        row.cells = row.cells.slice();
        if (grid.rows.push(row) > limits.importRows + 100) throw tooManyRows();
      }
    },
  });
  fillDown(grid, ranges, put);
  return grid;
}

/**
 * A row has a place for each column up to its last cell. Where that would be mostly gaps, the sheet is read again
 * with its fullest columns first, so that memory follows the cells that are filled.
 */
export async function readGrid(open: () => AsyncIterable<string>, shared: Shared): Promise<Grid> {
  await refuseLongSheet(open());
  try {
    return await readCells(open(), shared);
  } catch (error) {
    if (!(error instanceof TooSparse)) throw error;
    const order = [...error.counts.entries()].toSorted(([, a], [, b]) => b - a).map(([column]) => column);
    return readCells(
      open(),
      shared,
      error.counts.map((_, column) => order.indexOf(column)),
    );
  }
}
