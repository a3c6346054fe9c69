import type { Counts } from '@varia/core/contract/imports.ts';
import { byRow, type Problem } from '../../catalogue/plan/problems.ts';
import { plainProblem } from '../tables/file-problems.ts';
import type { Attempt } from './import-file.ts';
import { summaryOf } from './summary.ts';

/** What `varia import --json` prints. With any error nothing was written, and the counts are all zero. */
export interface CommandReport {
  products: Counts;
  variations: Counts;
  warnings: Problem[];
  errors: Problem[];
  /** Only where refused rows are skipped. */
  refused?: Problem[];
}

const withFlags = (problems: Problem[]) =>
  byRow(problems).map((problem) =>
    plainProblem({ ...problem, message: [problem.message, problem.flags].filter(Boolean).join(' ') }),
  );

export function commandReportOf({ outcome, warnings, errors }: Attempt, skipRefused: boolean): CommandReport {
  const isTaken = outcome !== undefined && (skipRefused || errors.length === 0);
  const { products, variations } = summaryOf(isTaken ? outcome : undefined);
  return {
    products,
    variations,
    warnings: withFlags(warnings),
    errors: isTaken ? [] : withFlags(errors),
    ...(isTaken && skipRefused && { refused: withFlags(outcome.refused) }),
  };
}
