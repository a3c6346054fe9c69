import { sql } from 'kysely';
import { valueOf, type Feed, type Touch } from '../../platform/changes/feed-entries.ts';
import { pricesApart } from '../../platform/changes/permitted.ts';
import type { ChangeRules } from '../../platform/changes/store.ts';

/** A quote is nothing to the ERP, unless it has been an order. */
async function moveUnlessQuote(feed: Feed, changes: readonly Touch[]): Promise<void> {
  for (const { entityId, before, after } of changes)
    if ([before, after].some((side) => (valueOf(side, 'stage') ?? 'quote') !== 'quote'))
      await feed.move('order', sql`select ${sql.lit(Number(entityId))} as id`);
}

/** All staff may change an order, but for its discount. Its lines' prices are checked against the catalogue when it is saved. */
export const orderRules: ChangeRules = {
  needs: pricesApart({ discount: null, discountKind: undefined }),
  feed: [moveUnlessQuote],
};
