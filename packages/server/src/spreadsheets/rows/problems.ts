import { t } from '@varia/core/i18n/translate.ts';

/** Rows count as a spreadsheet shows them. A problem with the whole file has neither row nor column. */
export interface Problem {
  code: string;
  row?: number;
  column?: string;
  message: string;
  /** What to add to the message at the command line, where a flag stands for a control of the screen. */
  flags?: string;
  /** The text of the cell that it is about. */
  cell?: string;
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

/** Thrown where there is no reading on. */
export class FileRefusal extends Error {
  readonly problem: Problem;

  constructor(code: string, message: string, more: Partial<Problem> = {}) {
    super(message);
    this.problem = { code, message, ...more };
  }
}

/** Past a broken quote rows mean nothing, and an ambiguous number is a question about the whole file. */
const NOT_OF_ONE_ROW = new Set(['broken_quote', 'ambiguous_number', 'repeated_column', 'unknown_layout']);

/** Whether it stops the import even if refused rows are skipped. */
export const isObstacle = ({ row, code }: Problem) => row === undefined || NOT_OF_ONE_ROW.has(code);

export const byRow = (problems: readonly Problem[]) =>
  problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));

/** As callers see it. */
export const plainProblem = ({ code, row, column, message }: Problem) => ({
  code,
  ...(row !== undefined && { row }),
  ...(column !== undefined && { column }),
  message,
});

export function describeProblem({ row, column, message }: Problem): string {
  if (row === undefined) return message;
  return column === undefined
    ? t('Row {row}: {message}', { row, message })
    : t('Row {row}, column "{column}": {message}', { row, column, message });
}

export const ambiguousNumber = (shown: string, column: string): Problem => ({
  code: 'ambiguous_number',
  message: t('"{shown}" can be read with decimals or with thousands.', { shown }),
  flags: `Say which with --decimal point or --decimal comma, or for this column alone with --decimal "${column}=point".`,
  cell: shown,
});

/** The first number that can be read in two ways, for a screen to ask about. */
export const ambiguousIn = ({ errors }: Problems) =>
  errors.find(({ code }) => code === 'ambiguous_number')?.cell ?? null;
