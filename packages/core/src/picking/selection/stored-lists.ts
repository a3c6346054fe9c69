import * as v from 'valibot';
import { keepDraft } from '../../platform/storage/drafts.ts';
import { orderKey, storageKeys } from '../../platform/storage/keys.ts';
import type { LocalStore } from '../../platform/storage/local-store.ts';
import { hasPrice } from '../../pricing/line-price.ts';
import { flagsOf, GivenPriceSchema, PickedLineSchema, type Line, type List, type Lists } from './lists.ts';

const WithHostPriceSchema = v.object({ hostPrice: GivenPriceSchema });

/**
 * Formats 1 and 2 stored every price that a host had handed back, as `hostPrice`, and not whose it was. One that the
 * line's own breaks have is taken for the catalogue's.
 */
function upgraded(line: Line, entry: unknown): Line {
  if (!v.is(WithHostPriceSchema, entry)) return line;
  const { price, currency } = entry.hostPrice;
  return currency === line.currency && hasPrice(line, price)
    ? line
    : { ...line, givenPrice: { price, currency } };
}

/** A damaged line is left out; the others are kept. */
export function readList(store: LocalStore, key: string): { list: List; isDamaged: boolean } {
  const entries = store.read(key, v.array(v.unknown()));
  const lines = new Map<string, Line>();
  for (const entry of entries ?? []) {
    const result = v.safeParse(PickedLineSchema, entry);
    if (result.success && !lines.has(result.output.id))
      lines.set(result.output.id, upgraded(result.output, entry));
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

/** Version 1 stored a draft without its customer. It is known by lines that do not say whom they are priced for. */
function keyOfVersion1Draft(store: LocalStore, { owner, contextId }: DraftPlace): string | null {
  const key = orderKey(owner, contextId);
  const entries = store.read(key, v.array(v.unknown()));
  return entries && !entries.some((entry) => v.is(v.object({ pricedFor: v.string() }), entry)) ? key : null;
}

/** The customer's own draft, or else one of version 1. Never another customer's. */
export function readDraft(store: LocalStore, place: DraftPlace): ReturnType<typeof readList> {
  const key = orderKey(place.owner, place.contextId, place.customer);
  return readList(store, store.has(key) ? key : (keyOfVersion1Draft(store, place) ?? key));
}

/** It replaces whatever `readDraft` would have found. False if the draft lives only in memory. */
export function writeDraft(store: LocalStore, place: DraftPlace, list: List, now: number): boolean {
  const key = orderKey(place.owner, place.contextId, place.customer);
  const replaced = place.customer && keyOfVersion1Draft(store, place);
  if (replaced) store.remove(replaced);
  // Old drafts are pruned first, since that may make the room that this one needs.
  if (key !== storageKeys.order && list.length > 0) keepDraft(store, key, now);
  return writeList(store, key, list);
}
