import type { DecimalMark } from '@varia/core/platform/formats/written-numbers.ts';
import { hasNoDecimals, usualDigits } from '@varia/core/platform/money/money.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { SheetChoices } from '@varia/core/contract/imports.ts';

/**
 * How three digits after a point or comma are usually meant in a column. In `whole`, such as that of a price in
 * dong, they can hardly be decimals. A `count` usually has thousands too, and holds only whole numbers.
 */
export type Usual = 'decimals' | 'thousands' | 'whole' | 'count';

export interface Evidence {
  /** What the column's own cells prove. */
  ofColumn: readonly DecimalMark[];
  /** What the user has said. */
  told: DecimalMark | undefined;
  /** What all the numbers of the file prove together, if they agree. */
  ofFile: DecimalMark | undefined;
}

/** The mark by which to read a number such as `1.250`, or undefined if the user has to be asked. */
export function markFor(
  text: string,
  usual: Usual,
  { ofColumn, told, ofFile }: Evidence,
): DecimalMark | undefined {
  const [asDecimals, asThousands] = text.includes(',') ? ([',', '.'] as const) : (['.', ','] as const);
  if (usual === 'whole') return ofColumn.includes(asDecimals) ? told : asThousands;
  if (ofColumn.length > 0) return ofColumn.length === 1 ? ofColumn[0] : told;
  // Another column may have been written by another hand, so it counts only where it confirms what is usual here.
  const expected = usual === 'decimals' ? asDecimals : asThousands;
  return told ?? (ofFile === expected ? expected : undefined);
}

export function usualIn(currency: string): Usual {
  if (hasNoDecimals(currency)) return 'whole';
  return usualDigits(currency) === 3 ? 'decimals' : 'thousands';
}

/** Gives the decimal mark that the user has named for a column, or else for the file. */
export function toldMarks({ decimalMark, decimalMarks = {} }: SheetChoices) {
  const marks = new Map(Object.entries(decimalMarks).map(([name, mark]) => [nameKey(name), mark]));
  return (column = '') => marks.get(nameKey(column)) ?? decimalMark;
}
