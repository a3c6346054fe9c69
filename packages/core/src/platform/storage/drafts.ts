import * as v from 'valibot';
import { limits } from '../limits.ts';
import { storageKeys } from './keys.ts';
import type { LocalStore } from './local-store.ts';

const DAY_MS = 86_400_000;

/** The key of each draft and when it was last used, newest first. */
const DraftsSchema = v.array(
  v.tuple([v.pipe(v.string(), v.startsWith(`${storageKeys.order}:`)), v.number()]),
);

/**
 * Every document of the host's can leave a draft, and few are ever opened again. This notes that one is in
 * use, and removes those that are too old or too many.
 */
export function keepDraft(store: LocalStore, key: string, now: number): void {
  const others = (store.read(storageKeys.drafts, DraftsSchema) ?? []).filter(
    ([other]) => other !== key && store.has(other),
  );
  const kept = others
    .filter(([, usedAt]) => now - usedAt < limits.storedDraftDays * DAY_MS)
    .slice(0, limits.storedDrafts - 1);
  for (const draft of others) if (!kept.includes(draft)) store.remove(draft[0]);
  store.write(storageKeys.drafts, [[key, now], ...kept]);
}
