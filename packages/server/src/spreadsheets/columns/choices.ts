import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Problem, Problems } from '../../catalogue/plan/problems.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import { headerKey } from '../tables/table.ts';
import type { Column } from './column.ts';

/* What the user says of the columns of any sheet, now or the last time, and how they are asked. */

export interface Targets {
  /** The field that a target names, if this kind of sheet has it. */
  fieldOf: (target: string) => string | undefined;
  /** Some of them, for the refusal of another. */
  examples: string;
}

/** Gives the named columns their targets, and returns them. No two columns hold one field. */
export function applyChoices(
  columns: Column[],
  chosen: Record<string, string>,
  { fieldOf, examples }: Targets,
  problems: Problems,
): Column[] {
  return Object.entries(chosen).flatMap(([name, target]) => {
    const column =
      columns.find((each) => each.name === name) ??
      columns.find((each) => nameKey(each.name) === nameKey(name));
    const field = fieldOf(target);
    if (!column)
      problems.errors.push({
        code: 'unknown_column',
        message: t('The file has no column "{name}". It has {names}.', {
          name: name.slice(0, 100),
          names: someOf(columns.map((each) => `"${each.name}"`)),
        }),
      });
    else if (target !== '' && !field)
      problems.errors.push({
        code: 'unknown_field',
        column: name,
        message: t('"{target}" is not one of Varia\'s columns. Use one such as {examples}.', {
          target: target.slice(0, 100),
          examples,
        }),
      });
    else {
      for (const other of columns) if (field && fieldOf(other.target) === field) other.target = '';
      column.target = target;
      return column;
    }
    return [];
  });
}

/** The targets of last time, by the names that these columns have now. */
export function asChoices(columns: Column[], remembered: Record<string, string>): Record<string, string> {
  const known = new Map(Object.entries(remembered));
  const asBefore = columns.filter(({ name }) => known.has(headerKey(name)));
  return Object.fromEntries(asBefore.map(({ name }) => [name, known.get(headerKey(name)) ?? '']));
}

/** A column that is empty this time has shown nothing about what it holds. */
export const toRemember = (columns: readonly Column[]) =>
  Object.fromEntries(
    columns.filter(({ samples }) => samples.length > 0).map(({ name, target }) => [headerKey(name), target]),
  );

const MOST_CANDIDATES = 8;

export const whichColumn = (target: string, message: string, candidates: readonly Column[]): Problem => ({
  code: 'choose_column',
  message,
  target,
  candidates: candidates.slice(0, MOST_CANDIDATES).map(({ name }) => name),
});
