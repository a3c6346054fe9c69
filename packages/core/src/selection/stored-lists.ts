import * as v from 'valibot';
import type { LocalStore } from '../storage/local-store.ts';
import { flagNames, LineSchema, type Line, type List, type ListName } from './lists.ts';

/** A damaged line is left out; the others are kept. */
export function readList(store: LocalStore, key: string): { list: List; isDamaged: boolean } {
  const entries = store.read(key, v.array(v.unknown()));
  const lines = new Map<string, Line>();
  for (const entry of entries ?? []) {
    const result = v.safeParse(LineSchema, entry);
    if (result.success && !lines.has(result.output.id)) lines.set(result.output.id, result.output);
  }
  return { list: [...lines.values()], isDamaged: entries ? lines.size < entries.length : store.has(key) };
}

/** False if the list lives only in memory. */
export function writeList(store: LocalStore, key: string, name: ListName, list: List): boolean {
  if (list.length > 0)
    return store.write(
      key,
      list.map((line) => ({ ...line, [flagNames[name]]: true })),
    );
  store.remove(key);
  return true;
}
