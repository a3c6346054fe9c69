import * as v from 'valibot';
import type { LocalStore } from './local-store.ts';

const ExpiringSchema = v.object({ value: v.string(), expiry: v.number() });
type Expiring = v.InferOutput<typeof ExpiringSchema>;

export function writeWithExpiry(store: LocalStore, key: string, entry: Expiring): void {
  store.write(key, entry);
}

/** An entry whose time is up is removed, and reads as missing. */
export function readUnexpired(store: LocalStore, key: string, now: number): Expiring | null {
  const entry = store.read(key, ExpiringSchema);
  if (entry === null || now < entry.expiry) return entry;
  store.remove(key);
  return null;
}
