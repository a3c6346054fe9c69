import * as v from 'valibot';
import type { LocalStore } from '../../platform/storage/local-store.ts';
import { hasPrice, ShownPriceSchema } from '../../pricing/line-price.ts';
import { UNCLAIMED } from './audience.ts';
import { GivenPriceSchema } from './lists.ts';

const EntrySchema = v.looseObject({
  ...ShownPriceSchema.entries,
  pricedFor: v.optional(v.string()),
  hostPrice: v.optional(GivenPriceSchema),
});
type Entry = v.InferOutput<typeof EntrySchema>;

const isOutdated = (entry: unknown): entry is Entry =>
  v.is(EntrySchema, entry) && (entry.pricedFor === undefined || entry.hostPrice !== undefined);

/**
 * Release 1 did not store whom a line was priced for. Releases 1 and 2 stored every price that a host had handed back
 * as `hostPrice`, and not whose it was, so one that the line's own breaks have is taken for the catalogue's.
 */
function migrated({ hostPrice, pricedFor = UNCLAIMED, ...line }: Entry) {
  const isGiven = hostPrice && !(hostPrice.currency === line.currency && hasPrice(line, hostPrice.price));
  return { ...line, pricedFor, ...(isGiven && { givenPrice: hostPrice }) };
}

/** Rewrites a stored list in today's format, if it is in an earlier one. */
export function migrateList(store: LocalStore, key: string): void {
  const entries = store.read(key, v.array(v.unknown())) ?? [];
  if (entries.some(isOutdated))
    store.write(
      key,
      entries.map((entry) => (isOutdated(entry) ? migrated(entry) : entry)),
    );
}
