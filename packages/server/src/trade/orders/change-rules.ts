import type { Order } from '@varia/core/contract/saved-orders.ts';
import { selectIds, valueOf, type Feed, type Touch } from '../../platform/changes/feed-entries.ts';
import { recordChanges, type ChangeRules, type Write } from '../../platform/changes/store.ts';

/** A quote is nothing to the ERP, unless it has been an order. */
async function moveUnlessQuote(feed: Feed, changes: readonly Touch[]): Promise<void> {
  for (const { entityId, before, after } of changes)
    if ([before, after].some((side) => (valueOf(side, 'stage') ?? 'quote') !== 'quote'))
      await feed.move('order', selectIds([entityId]));
}

/** All staff may change an order, but for its discount. Its lines' prices are checked when they are taken. */
export const orderRules: ChangeRules = {
  needs: [],
  feed: [moveUnlessQuote],
  isPacked: true,
};

/** Logs a change to something of an order that is none of its fields. */
export function logOnOrder(
  { queries, author }: Write,
  { id, name, stage }: Pick<Order, 'id' | 'name' | 'stage'>,
  before: object,
  after: object,
) {
  return recordChanges(queries, author, [
    {
      entity: 'savedOrder',
      rules: orderRules,
      entityId: id,
      label: name,
      before: { stage, ...before },
      after: { stage, ...after },
    },
  ]);
}

/** Sets and logs columns that no caller can set. */
export async function setOnOrder(
  write: Write,
  order: Order,
  columns: Partial<Pick<Order, 'version' | 'revision' | 'amendment' | 'progress' | 'closedOn'>>,
): Promise<Order> {
  await write.queries.updateTable('savedOrder').set(columns).where('id', '=', order.id).execute();
  const changed = { ...order, ...columns };
  const logged = ({ revision, amendment, progress, closedOn }: Order) => ({
    revision: revision || null,
    amendment: amendment || null,
    progress,
    closedOn,
  });
  await logOnOrder(write, order, logged(order), logged(changed));
  return changed;
}
