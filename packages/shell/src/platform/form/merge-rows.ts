import type { MergeRules } from './merge-rules.ts';
import { isObject, textOf } from './values.ts';

/* How the rows of a list are told apart and put in order, for `three-way.ts`. */

export type Fields = Record<string, unknown>;
export type Rules = MergeRules<Fields>;

/** A row that has no id, such as a tag's number or a row that is yet to be saved, is known by all that it holds. */
const idOf = (row: unknown, rules: Rules) =>
  isObject(row) ? (rules.idOf?.(row) ?? textOf(row.id ?? row.key ?? row)) : textOf(row);

export const familyOf = (row: unknown, rules: Rules) =>
  (isObject(row) ? rules.familyOf?.(row) : undefined) ?? idOf(row, rules);

/** Rows by their identity. Those that share one are of one family, so their place among them never decides a merge. */
export function rowsById(list: unknown, rules: Rules): Map<string, unknown> {
  const rows = new Map<string, unknown>();
  for (const row of Array.isArray(list) ? list : []) {
    let id = idOf(row, rules);
    while (rows.has(id)) id += '\n';
    rows.set(id, row);
  }
  return rows;
}

/** A save gives new rows their ids, in their order. This names them as the form did before. */
export function asSent(saved: Map<string, unknown>, sent: Map<string, unknown>): Map<string, unknown> {
  const unsaved = [...sent].filter(([id, row]) => !saved.has(id) && isObject(row) && !row.id);
  const added = [...saved.keys()].filter((id) => !sent.has(id));
  if (unsaved.length !== added.length) return saved;
  const earlier = new Map(added.map((id, index) => [id, unsaved[index]?.[0]]));
  return new Map([...saved].map(([id, row]) => [earlier.get(id) ?? id, row]));
}

/** The order of `first`, with what only `second` has put in: in front if it led there, or else before its successor. */
export function woven(first: string[], second: string[]): string[] {
  const known = new Set(first);
  const before = new Map<string | undefined, string[]>();
  let pending: string[] = [];
  for (const identity of second) {
    if (!known.has(identity)) pending.push(identity);
    else {
      const place = before.size === 0 ? undefined : identity;
      before.set(place, pending);
      pending = [];
    }
  }
  return [
    ...(before.get(undefined) ?? []),
    ...first.flatMap((identity) => [...(before.get(identity) ?? []), identity]),
    ...pending,
  ];
}
