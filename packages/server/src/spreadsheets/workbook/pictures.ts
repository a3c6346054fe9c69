import type { Archive } from './archive.ts';
import type { Grid } from './cells.ts';
import { pathsOf } from './rich-values.ts';
import { descendants, first, type Element } from './xml.ts';

export interface PlacedPicture {
  row: number;
  /** Its part in the workbook. */
  path: string;
}

const EMU_A_POINT = 12_700;
/** No photograph of one product is taller. */
const MOST_ROWS = 100;

const numberIn = (element: Element | undefined, name: string) => Number(first(element, name)?.text ?? 0);

/** The row under a picture's middle, since its top edge often lies in the row above. */
function rowOf(anchor: Element, { heights }: Grid): number {
  const heightOf = (row: number) => (heights.get(row) ?? heights.get(0) ?? 15) * EMU_A_POINT;
  const from = first(anchor, 'from');
  const to = first(anchor, 'to');
  const top = numberIn(from, 'row') + 1;
  let bottom = to
    ? numberIn(to, 'rowOff')
    : numberIn(from, 'rowOff') +
      Number(anchor.children.find(({ name }) => name === 'ext')?.attributes.cy ?? 0);
  for (let row = top; row <= Math.min(numberIn(to, 'row'), top + MOST_ROWS); row += 1)
    bottom += heightOf(row);
  let row = top;
  let middle = (numberIn(from, 'rowOff') + bottom) / 2;
  for (; middle > heightOf(row) && row < top + MOST_ROWS; row += 1) middle -= heightOf(row);
  return row;
}

async function floating(archive: Archive, sheetPath: string, grid: Grid): Promise<PlacedPicture[]> {
  const drawing = (await archive.relations(sheetPath)).find(({ kind }) => kind === 'drawing');
  if (!drawing) return [];
  const tree = await archive.tree(drawing.path);
  const paths = await pathsOf(archive, drawing.path);
  return [...descendants(tree, 'twoCellAnchor'), ...descendants(tree, 'oneCellAnchor')]
    .toSorted((a, b) => numberIn(a, 'col') - numberIn(b, 'col'))
    .flatMap((anchor) =>
      descendants(anchor, 'blip').flatMap(({ attributes }) => {
        const path = paths.get(attributes.embed);
        return path ? { row: rowOf(anchor, grid), path } : [];
      }),
    );
}

/** Left to right within a row. */
export async function findPictures(
  archive: Archive,
  sheetPath: string,
  grid: Grid,
): Promise<PlacedPicture[]> {
  const filled = new Set(grid.rows.map(({ row }) => row));
  // Where a product takes several rows as merged cells, its text stands in the first.
  const topOf = (row: number) =>
    filled.has(row) ? row : (grid.spans.find(([from, to]) => from <= row && row <= to)?.[0] ?? row);
  return [...grid.pictureCells, ...(await floating(archive, sheetPath, grid))].map(({ row, path }) => ({
    row: topOf(row),
    path,
  }));
}
