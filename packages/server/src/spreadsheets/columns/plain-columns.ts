import type { SheetChoices } from '@varia/core/contract/imports.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { fold } from '@varia/core/platform/search/fold.ts';
import { partsOf } from '@varia/core/spreadsheets/fields.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { Table } from '../tables/table.ts';
import { halvesOf, wordsOf } from './aliases.ts';
import { applyChoices, asChoices, type Targets, whichColumn } from './choices.ts';
import { type Column, columnsOf } from './column.ts';

/* The columns of a sheet in which each row is one thing: a line of an order, an agreed price or a customer. */

/** Of two columns for one field, the lower `rank` is the surer. One that `isDoubtful` is offered, and never taken unasked. */
export interface Guess {
  target: string;
  rank: number;
  isDoubtful?: boolean;
}

interface Need {
  /** Any of them will do. The user is asked for the first. */
  fields: readonly [string, ...string[]];
  question: () => string;
  /** Any other column that may be it makes a question of it, however much surer the first header is. */
  bearsNoRival?: boolean;
  /** Whether a column's cells could be it, whatever its header. */
  fits: (column: Column) => boolean;
}

export interface PlainColumns extends Targets {
  guess: (header: string) => Guess | undefined;
  needs: readonly Need[];
  /** Whether its last rows may be sums. */
  hasTotals?: boolean;
  /** Mends the proposal by what the columns say of each other. */
  refine?: (columns: Column[], table: Table) => void;
  /** A target that the user has named, with what the column's own header adds to it. */
  complete?: (target: string, header: string) => string;
}

export const plainWords = (header: string) => wordsOf(header).map(fold).join(' ');

/**
 * Guesses by patterns of a header's words, of which an earlier one is surer. A header in two languages counts if both
 * halves say the same, and is doubtful if only one is known.
 */
export function guessByWords(aliases: readonly (readonly [target: string, words: string])[]) {
  const patterns = aliases.map(([target, words], rank) => ({
    target,
    rank,
    pattern: new RegExp(`^(?:${words})$`),
  }));
  const guessWhole = (text: string) => patterns.find(({ pattern }) => pattern.test(plainWords(text)));
  return (header: string): Guess | undefined => {
    const whole = guessWhole(header);
    if (whole) return whole;
    const halves = halvesOf(header).map(guessWhole);
    const [best] = halves.filter((half) => half !== undefined).toSorted((a, b) => a.rank - b.rank);
    return best && { ...best, isDoubtful: halves.some((half) => half?.target !== best.target) };
  };
}

/** What each column holds: as the user says, else as remembered, else as its header suggests. What is needed and open is asked. */
export function mapPlainColumns(
  kind: PlainColumns,
  table: Table,
  choices: SheetChoices,
  remembered: Record<string, string>,
  problems: Problems,
): Column[] {
  const columns = columnsOf(table);
  const guesses = columns.flatMap((column) => {
    const header = table.header.cells[column.index] ?? '';
    const guess = header.length < 100 ? kind.guess(header) : undefined;
    // Of two that are as likely, one that is empty gives way.
    return guess ? { ...guess, column, rank: guess.rank + (column.samples.length > 0 ? 0 : 0.5) } : [];
  });
  const byField = groupBy(
    guesses.toSorted((a, b) => a.rank - b.rank),
    ({ target }) => partsOf(target).field,
  );
  const tied = new Set<string>();
  for (const [field, all] of byField) {
    const [best, next] = all.filter(({ isDoubtful }) => !isDoubtful);
    const need = kind.needs.find(({ fields }) => fields.includes(field));
    const isRival = next && (next.rank === best?.rank || (need?.bearsNoRival && need.fits(next.column)));
    if (need && isRival) tied.add(field);
    else if (best) best.column.target = best.target;
  }
  kind.refine?.(columns, table);
  const chosen = Object.entries(choices.columns ?? {}).map(
    ([name, target]) => [name, kind.complete?.(target, name) ?? target] as const,
  );
  const settled = new Set([
    ...applyChoices(columns, asChoices(columns, remembered), kind, problems),
    ...applyChoices(columns, Object.fromEntries(chosen), kind, problems),
  ]);

  const has = (field: string) => columns.some(({ target }) => kind.fieldOf(target) === field);
  for (const { fields, question, fits } of kind.needs) {
    const [field] = fields;
    const likely = fields.flatMap((each) => byField.get(each) ?? []).map(({ column }) => column);
    const isTied =
      tied.has(field) && !has(field) && !likely.some((column) => settled.has(column) && column.target !== '');
    if (fields.some(has) && !isTied) continue;
    const others = columns.filter(
      (column) => column.target === '' && column.samples.length > 0 && fits(column),
    );
    problems.errors.push(whichColumn(field, question(), [...new Set([...likely, ...others])]));
  }
  return columns;
}
