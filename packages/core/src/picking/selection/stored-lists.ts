import * as v from 'valibot';
import { keepDraft } from '../../platform/storage/drafts.ts';
import { orderKey, storageKeys } from '../../platform/storage/keys.ts';
import type { LocalStore } from '../../platform/storage/local-store.ts';
import { UNCLAIMED } from './audience.ts';
import { flagsOf, PickedLineSchema, type Line, type List, type Lists } from './lists.ts';
import { migrateList } from './migrate-list.ts';

/** A damaged line is left out; the others are kept. */
export function readList(store: LocalStore, key: string): { list: List; isDamaged: boolean } {
  migrateList(store, key);
  const entries = store.read(key, v.array(v.unknown()));
  const lines = new Map<string, Line>();
  for (const entry of entries ?? []) {
    const result = v.safeParse(PickedLineSchema, entry);
    if (result.success && !lines.has(result.output.id)) lines.set(result.output.id, result.output);
  }
  return { list: [...lines.values()], isDamaged: entries ? lines.size < entries.length : store.has(key) };
}

/** False if the list lives only in memory. */
export function writeList(store: LocalStore, key: string, list: List): boolean {
  if (list.length > 0) return store.write(key, list);
  store.remove(key);
  return true;
}

/** Corrects the flags of a stored list after another list has changed, and leaves the rest as it is stored. */
export function writeFlags(store: LocalStore, key: string, lists: Lists): void {
  const entries = store.read(key, v.array(v.looseObject({ id: v.string() })));
  if (entries)
    store.write(
      key,
      entries.map((entry) => ({ ...entry, ...flagsOf(lists, entry.id) })),
    );
}

/** Whose order a draft is. */
export interface DraftPlace {
  owner: string;
  contextId: string | null;
  customer: string | undefined;
}

function unclaimedDraftKey(store: LocalStore, { owner, contextId }: DraftPlace): string | null {
  const key = orderKey(owner, contextId);
  const { list } = readList(store, key);
  return list.length > 0 && list.every(({ pricedFor }) => pricedFor === UNCLAIMED) ? key : null;
}

/** The customer's own draft, or else an unclaimed one. Never another customer's. */
export function readDraft(store: LocalStore, place: DraftPlace): ReturnType<typeof readList> {
  const key = orderKey(place.owner, place.contextId, place.customer);
  return readList(store, store.has(key) ? key : (unclaimedDraftKey(store, place) ?? key));
}

/** It replaces whatever `readDraft` would have found. False if the draft lives only in memory. */
export function writeDraft(store: LocalStore, place: DraftPlace, list: List, now: number): boolean {
  const key = orderKey(place.owner, place.contextId, place.customer);
  const replaced = place.customer && unclaimedDraftKey(store, place);
  if (replaced) store.remove(replaced);
  // Old drafts are pruned first, since that may make the room that this one needs.
  if (key !== storageKeys.order && list.length > 0) keepDraft(store, key, now);
  return writeList(store, key, list);
}
