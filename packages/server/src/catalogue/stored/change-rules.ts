import { ProductFieldsSchema, VariationFieldsSchema } from '@varia/core/catalogue/product-fields.ts';
import { sql, type RawBuilder } from 'kysely';
import * as v from 'valibot';
import {
  losesValue,
  ownEvents,
  selectIds,
  type Feed,
  type FeedRule,
  type Touch,
} from '../../platform/changes/feed-entries.ts';
import { catalogueRules, type ChangeRules } from '../../platform/changes/store.ts';
import { selectUsers, type UsedKind } from './users.ts';
import { batchesOf } from '../../platform/db/batches.ts';

/* Who may change products and variations, and what a change to them or to their lookups moves in the feed. */

const variationsOf = (productIds: readonly number[]) =>
  sql`select id from variation where "productId" in (${sql.join(productIds)})`;

/** A customer's agreed prices and item numbers name SKUs and bundles' codes. `itemIdOf` gives the id that they go by. */
export function shownInCustomers(
  field: string,
  itemIdOf: (id: Touch['entityId']) => string = String,
): FeedRule {
  return async (feed, changes) => {
    const ids = changes.filter(losesValue(field)).map(({ entityId }) => itemIdOf(entityId));
    if (ids.length === 0) return;
    await feed.move(
      'customer',
      sql`select "customerId" as id from "agreedPrice" where "variationId" in (${sql.join(ids)})
        union select "customerId" from "customerItem" where "itemId" in (${sql.join(ids)})`,
    );
  };
}

/** The log of a product takes in its variations. */
export const loggedFields = v.object({ ...ProductFieldsSchema.entries, ...VariationFieldsSchema.entries });

export const productRules: ChangeRules = {
  ...catalogueRules,
  fields: ProductFieldsSchema,
  feed: [
    ownEvents('product'),
    // A variation has its product's name, unit and status.
    async (feed, changes) => {
      const ids = editedIds(changes);
      if (ids.length > 0) await feed.move('variation', variationsOf(ids));
    },
  ],
};

export const variationRules: ChangeRules = {
  ...catalogueRules,
  fields: VariationFieldsSchema,
  feed: [
    ownEvents('variation'),
    async (feed, changes) => {
      const ids = [...new Set(changes.flatMap(({ productId }) => productId ?? []))];
      if (ids.length > 0) await feed.move('product', selectIds(ids));
    },
    shownInCustomers('sku'),
  ],
};

/** In batches, between which other requests get their turn: nearly every product may have one unit. */
export async function moveWithVariations(feed: Feed, products: RawBuilder<unknown>): Promise<void> {
  await feed.move('product', products);
  const { rows } = await sql<{ id: number }>`${products}`.execute(feed.queries);
  for (const batch of batchesOf(rows)) await feed.move('variation', variationsOf(batch.map(({ id }) => id)));
}

export const editedIds = (changes: readonly Touch[]) =>
  changes.flatMap(({ entityId, before, after }) => (before && after ? Number(entityId) : []));

/** For a lookup of which its products' events say something, such as its name. */
export function shownInProducts(kind: UsedKind): FeedRule {
  return async (feed, changes) => {
    for (const id of editedIds(changes)) await feed.move('product', selectUsers[kind](id));
  };
}

/** For a lookup of which the events of its products' variations say something too. */
export function shownInVariations(kind: UsedKind): FeedRule {
  return async (feed, changes) => {
    for (const id of editedIds(changes)) await moveWithVariations(feed, selectUsers[kind](id));
  };
}
