import { groupBy } from '@varia/core/collections/group-by.ts';
import { provenMark, readNumber, type DecimalMark } from '@varia/core/formats/written-numbers.ts';
import type { CellEdit } from './grid-model.ts';

/**
 * Reads the pasted cells of numeric columns as an import would: each column's other cells settle its decimal mark.
 * Where they cannot, `chosen` does, and without it the first such cell is `ambiguous`. A sign or unit stays beside
 * its number, for the column to accept or refuse.
 */
export function readPastedNumbers(
  edits: CellEdit[],
  isNumeric: (column: number) => boolean,
  chosen?: DecimalMark,
): { edits: CellEdit[]; ambiguous?: string } {
  const marks = new Map(
    [...groupBy(edits, ({ column }) => column)].map(([column, cells]) => [
      column,
      provenMark(cells.map(({ text }) => text.trim())) ?? chosen,
    ]),
  );
  let ambiguous: string | undefined;
  const read = edits.map((edit) => {
    const reading = isNumeric(edit.column) ? readNumber(edit.text.trim(), marks.get(edit.column)) : undefined;
    if (reading?.kind === 'ambiguous') ambiguous ??= edit.text.trim();
    if (reading?.kind !== 'number') return edit;
    return { ...edit, text: `${reading.value.toFixed()} ${reading.sign}`.trim() };
  });
  return { edits: read, ambiguous };
}
