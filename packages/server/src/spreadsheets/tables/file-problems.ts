import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { byRow, type Problem, type Problems, describeProblem } from '../../catalogue/plan/problems.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { FileDescription, SheetReport } from '@varia/core/contract/imports.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';

/** Thrown where there is no reading on. */
export class FileRefusal extends Error {
  readonly problem: Problem;

  constructor(code: string, message: string, more: Partial<Problem> = {}) {
    super(message);
    this.problem = { code, message, ...more };
  }
}

/** Past a broken quote rows mean nothing, and an ambiguous number is a question about the whole file. */
const NOT_OF_ONE_ROW = new Set([
  'broken_quote',
  'cut_short',
  'ambiguous_number',
  'repeated_column',
  'unknown_layout',
]);

/** Whether it stops the import even if refused rows are skipped. */
export const isObstacle = ({ row, code }: Problem) => row === undefined || NOT_OF_ONE_ROW.has(code);

/** As callers see it. */
export const plainProblem = ({ code, row, column, message, cell, samples, target, candidates }: Problem) => ({
  code,
  ...(row !== undefined && { row }),
  ...(column !== undefined && { column }),
  message,
  ...(code === 'ambiguous_number' && { cell }),
  ...(samples && { samples }),
  ...(candidates && { target, candidates }),
});

const firstOfEach = (problems: readonly Problem[], keyOf: (problem: Problem) => string) =>
  [...groupBy(byRow(problems), keyOf).values()].flatMap(([first, ...others]) =>
    first ? { ...plainProblem(first), more: others.length } : [],
  );

/** What every preview starts with. */
export const reportOn = (file: FileDescription | undefined, { errors, warnings }: Problems): SheetReport => ({
  file: file ?? null,
  obstacles: firstOfEach(
    errors.filter(isObstacle),
    ({ code, column, target }) => `${code} ${column ?? target}`,
  ).map(plainProblem),
  warnings: firstOfEach(warnings, ({ code, message }) => (code === 'not_a_product' ? message : code)),
});

/** The refusal of a call whose file has obstacles. A question is answered by repeating the call with a choice. */
export function refusalFor({ errors }: Problems): ApiError {
  const obstacles = errors.filter(isObstacle).slice(0, 3);
  const message = obstacles.map(describeProblem).join(' ');
  const questions = obstacles
    .filter(({ code }) => /^(choose_|cut_short|ambiguous_number)/.test(code))
    .map((problem) => {
      const { code, samples, target, candidates } = problem;
      return { code, message: describeProblem(problem), samples, target, candidates };
    });
  return questions.length > 0
    ? new ApiError(409, { code: 'needs_answer', message, questions })
    : conflict('refused', message);
}
