import { isDeepStrictEqual } from 'node:util';

/** Lists that can have thousands of items, and that nothing restores from the log. */
const LONG_LISTS = new Set(['lines', 'agreedPrices', 'itemNumbers', 'values', 'productIds', 'leftOutIds']);

/** Splits a list into the items that the other list lacks, and the JSON of those that both have. */
function compared(items: unknown[], texts: string[], others: string[]) {
  const left = new Map<string, number>();
  for (const text of others) left.set(text, (left.get(text) ?? 0) + 1);
  const shared: string[] = [];
  const own = items.filter((_, index) => {
    const text = texts[index] ?? '';
    const count = left.get(text) ?? 0;
    if (count > 0) left.set(text, count - 1);
    if (count > 0) shared.push(text);
    return count === 0;
  });
  return { own, shared };
}

/** Most fields of a revision are the very same values, which is quick to see. A field that `before` lacks counts as null. */
export function changedNames(before: object, after: object): string[] {
  const names: string[] = [];
  for (const name in after) {
    const old: unknown = Reflect.get(before, name);
    const value: unknown = Reflect.get(after, name);
    if (old !== value && !isDeepStrictEqual(value, old ?? null)) names.push(name);
  }
  return names;
}

/** The fields that differ, as they were and as they are. Of a long list, that is only the items that differ. */
export function changedFields(before: object, after: object) {
  const was: Record<string, unknown> = {};
  const is: Record<string, unknown> = {};
  for (const field of changedNames(before, after)) {
    const old: unknown = Reflect.get(before, field);
    const value: unknown = Reflect.get(after, field);
    was[field] = old;
    is[field] = value;
    if (!LONG_LISTS.has(field) || !Array.isArray(old) || !Array.isArray(value)) continue;
    const oldTexts = old.map((item) => JSON.stringify(item));
    const texts = value.map((item) => JSON.stringify(item));
    const gone = compared(old, oldTexts, texts);
    const come = compared(value, texts, oldTexts);
    was[field] = gone.own;
    is[field] = come.own;
    if (!isDeepStrictEqual(gone.shared, come.shared)) is[`${field}Reordered`] = true;
  }
  return { before: was, after: is };
}

/** What the log keeps of a change, as JSON. Of a new record, that is the fields that have a value. */
export function difference({ before, after }: { before: object | null; after: object | null }) {
  if (after === null) return { before: JSON.stringify(before), after: null };
  if (before === null) {
    const filled: Record<string, unknown> = { ...after };
    for (const field in filled) filled[field] ??= undefined;
    return { before, after: JSON.stringify(filled) };
  }
  const changed = changedFields(before, after);
  return { before: JSON.stringify(changed.before), after: JSON.stringify(changed.after) };
}
