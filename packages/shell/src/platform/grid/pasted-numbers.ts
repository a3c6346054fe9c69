import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { provenMark, type DecimalMark, type Holds } from '@varia/core/platform/formats/written-numbers.ts';
import { doubtAbout, entered } from '@varia/core/platform/validation/typed-numbers.ts';
import type { Cell, CellEdit } from './grid-model.ts';

/**
 * Reads the pasted cells of numeric columns as an import would: each column's other cells settle its decimal mark.
 * Where they cannot, `chosen` does, and without it the first such cell is `ambiguous`.
 */
export function readPastedNumbers(
  edits: CellEdit[],
  holdsOf: (cell: Cell) => Holds | undefined,
  chosen?: DecimalMark,
): { edits: CellEdit[]; ambiguous?: string } {
  const marks = new Map(
    [...groupBy(edits, ({ column }) => column)].map(([column, cells]) => [
      column,
      provenMark(cells.map((cell) => ({ text: cell.text, holds: holdsOf(cell) }))) ?? chosen,
    ]),
  );
  let ambiguous: string | undefined;
  const read = edits.map((edit) => {
    const holds = holdsOf(edit);
    if (!holds) return edit;
    const text = entered(edit.text.trim(), holds, marks.get(edit.column));
    ambiguous ??= doubtAbout(text, holds)?.text;
    return { ...edit, text };
  });
  return { edits: read, ambiguous };
}
