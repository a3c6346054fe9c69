import type { Question } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';

/** `row` is the number that the caller has given a row, such as a spreadsheet's. A problem with all rows has none. */
export interface Problem {
  code: string;
  row?: number;
  column?: string;
  message: string;
  /** What to add to the message at the command line, where a flag stands for a control of the screen. */
  flags?: string;
  /** The text of the cell that it is about. */
  cell?: string;
  samples?: Question['samples'];
  target?: string;
  candidates?: string[];
  /** Those that are refused with it, such as the one that it contradicts. */
  otherRows?: number[];
  /** It is not the variation that is wrong, so no row of the product can be taken. */
  isOfProduct?: boolean;
}

/** Every step goes on after an error, to find the others. */
export interface Problems {
  warnings: Problem[];
  errors: Problem[];
}

export interface PlanProblems extends Problems {
  /** What the caller calls a row, such as `Row 3` or `Item 2`, for a message about another that it clashes with. */
  placeOf: (row: number) => string;
}

export const byRow = (problems: readonly Problem[]) =>
  problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));

export const ambiguousNumber = (shown: string, column: string): Problem => ({
  code: 'ambiguous_number',
  message: t('"{shown}" can be read with decimals or with thousands.', { shown }),
  flags: `Say which with --decimal point or --decimal comma, or for this column alone with --decimal "${column}=point".`,
  cell: shown,
});

export function describeProblem({ row, column, message }: Problem): string {
  if (row === undefined) return message;
  return column === undefined
    ? t('Row {row}: {message}', { row, message })
    : t('Row {row}, column "{column}": {message}', { row, column, message });
}

/** The first number that can be read in two ways. */
export const ambiguousIn = (problems: readonly Problem[]) =>
  problems.find(({ code }) => code === 'ambiguous_number')?.cell ?? null;
