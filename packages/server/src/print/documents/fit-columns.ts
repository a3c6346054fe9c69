import { widestWord } from '../typeset/breakable.ts';
import type { Column } from './table-document.ts';

/* In points. `table.typ` has the same page and insets. */
export const pageWidthOf = (isUpright?: boolean) => (((isUpright ? 210 : 297) - 2 * 12) * 72) / 25.4;
const FONT_SIZE = 7.5;
/** How much a column of text may grow beyond its share, so that its codes need not be broken. */
const MOST_GROWTH = 1.5;
/** The least that the columns of text keep of their shares. Past that the whole table is set smaller. */
const LEAST_SHARE = 0.7;

/** A word as wide as this is never broken, however narrow its column's share. */
const ORDINARY_WORD = 72;

const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

/**
 * Gives each column of figures the room for its widest, and shares the rest among the columns of text. `room` is
 * what a column's text may take, in multiples of the font size.
 */
export function fitColumns(
  columns: Column[],
  rows: { kind: string; span: number; cells: string[] }[],
  pageWidth: number,
) {
  const perCharacter = pageWidth / sum(columns.map(({ width }) => width));
  const wanted = columns.map(({ title, width, decimals }, index) => {
    const isText = decimals === undefined;
    // Text is set off from a figure to its left.
    const left = isText && columns[index - 1]?.decimals !== undefined ? 9 : 3;
    const widest = rows.reduce(
      (most, { kind, span, cells }) =>
        span > 1 && index < span
          ? most
          : Math.max(most, widestWord(cells[index] ?? '', kind === 'line' ? 400 : 600)),
      widestWord(title, 600),
    );
    const needed = widest * FONT_SIZE + left + 3.5;
    const share = width * perCharacter;
    const unbroken = Math.min(needed, Math.max(share * MOST_GROWTH, ORDINARY_WORD));
    return {
      isText,
      left,
      least: isText ? Math.max(unbroken, LEAST_SHARE * share) : needed,
      share: isText ? share : 0,
    };
  });
  const leastWidth = sum(wanted.map(({ least }) => least));
  const scale = Math.min(1, pageWidth / leastWidth);
  const spare = (pageWidth / scale - leastWidth) / sum(wanted.map(({ share }) => share));
  return {
    scale,
    columns: wanted.map(({ isText, left, least, share }, index) => {
      const width = least + spare * share;
      return {
        isText,
        left,
        width,
        title: columns[index]?.title ?? '',
        room: (width - left - 3.25) / FONT_SIZE,
      };
    }),
  };
}
