/* A spreadsheet's selection and edits, apart from how it is drawn. */

export interface Cell {
  row: number;
  column: number;
}

/** `active` is where typing goes. `corner` is the other end of the range. */
export interface Selection {
  active: Cell;
  corner: Cell;
}

export interface Size {
  rows: number;
  columns: number;
}

export type CellEdit = Cell & { text: string };

export const single = (cell: Cell): Selection => ({ active: cell, corner: cell });

export function within({ row, column }: Cell, { rows, columns }: Size): Cell {
  return { row: Math.max(0, Math.min(row, rows - 1)), column: Math.max(0, Math.min(column, columns - 1)) };
}

export function boundsOf({ active, corner }: Selection) {
  return {
    top: Math.min(active.row, corner.row),
    bottom: Math.max(active.row, corner.row),
    left: Math.min(active.column, corner.column),
    right: Math.max(active.column, corner.column),
  };
}

const span = (from: number, to: number) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);

export function fill(selection: Selection, textOf: (cell: Cell) => string): CellEdit[] {
  const { top, bottom, left, right } = boundsOf(selection);
  return span(top, bottom).flatMap((row) =>
    span(left, right).map((column) => ({ row, column, text: textOf({ row, column }) })),
  );
}

/** The top row of the range goes into the rest. A single row takes the one above it. */
export function fillDown(selection: Selection, read: (cell: Cell) => string): CellEdit[] {
  const { top, bottom } = boundsOf(selection);
  const source = top === bottom ? Math.max(0, top - 1) : top;
  return fill(selection, ({ column }) => read({ row: source, column }));
}

export function copy(selection: Selection, read: (cell: Cell) => string): string {
  const { top, bottom, left, right } = boundsOf(selection);
  const quoted = (text: string) => (/^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return span(top, bottom)
    .map((row) =>
      span(left, right)
        .map((column) => quoted(read({ row, column })))
        .join('\t'),
    )
    .join('\n');
}

/** The clipboard of a spreadsheet: tabs and line ends, and quotes around a cell that holds either. */
function readBlock(clipboard: string): string[][] {
  const block: string[][] = [[]];
  const text = clipboard.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  for (const [, quoted, plain = '', end] of text.matchAll(
    /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))([\t\n]|$)/g,
  )) {
    block.at(-1)?.push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === '') break;
    if (end === '\n') block.push([]);
  }
  return block;
}

/** A block goes in from the range's top left, and repeats where it divides the range. `lost` counts what had no room. */
export function paste(
  clipboard: string,
  selection: Selection,
  size: Size,
): { edits: CellEdit[]; selection: Selection; lost: number } {
  const block = readBlock(clipboard);
  const { top, bottom, left, right } = boundsOf(selection);
  const width = Math.max(...block.map((cells) => cells.length));
  const extent = (selected: number, own: number) => (selected % own === 0 ? selected : own);
  const corner = {
    row: top + extent(bottom - top + 1, block.length) - 1,
    column: left + extent(right - left + 1, width) - 1,
  };
  const active = { row: top, column: left };
  const all = fill(
    { active, corner },
    ({ row, column }) => block[(row - top) % block.length]?.[(column - left) % width] ?? '',
  );
  const fits = ({ row, column }: Cell) => row < size.rows && column < size.columns;
  return {
    edits: all.filter(fits),
    selection: { active, corner: within(corner, size) },
    lost: all.filter((edit) => !fits(edit) && edit.text !== '').length,
  };
}
