import * as v from 'valibot';
import type { LocalStore } from '../storage/local-store.ts';
import { flagNames, LineSchema, type Line, type List, type ListName } from './lists.ts';

/** A damaged line is left out; the others are kept. */
export function readList(store: LocalStore, key: string): List {
  const lines = new Map<string, Line>();
  for (const entry of store.read(key, v.array(v.unknown())) ?? []) {
    const result = v.safeParse(LineSchema, entry);
    if (result.success && !lines.has(result.output.id)) lines.set(result.output.id, result.output);
  }
  return [...lines.values()];
}

export function writeList(store: LocalStore, key: string, name: ListName, list: List): void {
  if (list.length === 0) store.remove(key);
  else
    store.write(
      key,
      list.map((line) => ({ ...line, [flagNames[name]]: true })),
    );
}
