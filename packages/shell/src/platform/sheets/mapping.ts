import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { partsOf } from '@varia/core/spreadsheets/fields.ts';

/** The choices with one column's target. No two columns hold one field, so another that was given it gives it up. */
export function withTarget(choices: ImportChoices, name: string, target: string): ImportChoices {
  const others = Object.entries(choices.columns ?? {})
    .filter(([other]) => other !== name)
    .map(([other, its]) => [other, partsOf(its).field === partsOf(target).field ? '' : its] as const);
  return { ...choices, columns: Object.fromEntries([...others, [name, target]]) };
}

/** A choice shows at once, before the new preview confirms it. */
export const shownTarget = (
  { columns }: ImportChoices,
  { name, target }: FileDescription['columns'][number],
) => (columns && Object.hasOwn(columns, name) ? (columns[name] ?? '') : target);
