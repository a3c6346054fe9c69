import * as v from 'valibot';
import { groupBy } from '../collections/group-by.ts';
import { msg } from '../i18n/translate.ts';
import { textUpTo } from './fields.ts';

/** Made up by whoever adds a row to a record's list, and kept through every change to that row. */
export const KeySchema = v.pipe(
  textUpTo(),
  v.regex(/^[a-z][a-z\d-]{0,39}$/i, msg('Use letters and digits, a letter first')),
  v.check((key) => !(key in {}), msg('This id is reserved')),
);

export const newKey = () => `k${Math.random().toString(36).slice(2, 12)}`;

export const RowIdSchema = v.optional(
  v.pipe(KeySchema, v.description('Send it back with the row. Varia gives one to a row that has none.')),
);

/**
 * Gives each row an id of its own. One that a caller has sent without an id keeps that of the stored row with the same
 * `keyOf`, so that sending the same list again changes nothing.
 */
export function withRowIds<Row extends { id?: string }>(
  rows: Row[],
  stored: Row[] | undefined,
  keyOf: (row: Row) => string,
): Row[] {
  if (rows === stored) return rows;
  const sent = new Set(rows.map(({ id }) => id));
  const free = groupBy(stored?.filter(({ id }) => !sent.has(id)) ?? [], keyOf);
  const taken = new Set<string>();
  return rows.map((row) => {
    const id =
      row.id !== undefined && !taken.has(row.id) ? row.id : (free.get(keyOf(row))?.shift()?.id ?? newKey());
    taken.add(id);
    return { ...row, id };
  });
}
