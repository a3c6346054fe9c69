import { type Order, orders } from '@varia/core/contract/saved-orders.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { batchesOf, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, fromJson } from '../../platform/db/rows.ts';
import { loadDocument, type StoredKind } from '../documents/store.ts';
import type { Tables } from '../../platform/db/tables.ts';

export type StoredLine = Order['lines'][number];

const selectLines = (queries: Queries, orderId: number) =>
  queries.selectFrom('orderLine').selectAll().where('orderId', '=', orderId).orderBy('position').execute();

export const lineOfRow = ({ id, itemId, quantity, price, snapshot }: Tables['orderLine']) => ({
  ...fromJson<SavedLine>(snapshot),
  lineId: id,
  id: itemId,
  quantity,
  price,
});

export const storedOrders: StoredKind<Order> = {
  resource: orders,
  table: 'savedOrder',
  asJson: ['loadPlan'],
  readOnly: ['revision', 'amendment', 'progress', 'closedOn'],
  async withRelated(queries, some) {
    const replies = await selectInBatches(
      some.map(({ id }) => id),
      (ids) =>
        queries
          .selectFrom('buyerReply')
          .select(['orderId', 'kind'])
          .where('orderId', 'in', ids)
          .where('isNew', '=', 1)
          .orderBy('id'),
    );
    const news = new Map(replies.map(({ orderId, kind }) => [orderId, kind]));
    return some.map((order) => (news.has(order.id) ? { ...order, news: news.get(order.id) } : order));
  },
  loadLines: async (queries, orderId) => (await selectLines(queries, orderId)).map(lineOfRow),
};

export const loadOrder = (queries: Queries, id: number) => loadDocument(queries, storedOrders, id);

/** Writes the rows that differ. No packing line may name one that goes. */
export async function saveOrderLines(
  queries: Queries,
  { id: orderId, lines }: { id: number; lines: readonly StoredLine[] },
): Promise<void> {
  const stored = byId(await selectLines(queries, orderId));
  const rows = lines.map(({ lineId: id, id: itemId, quantity, price, ...rest }, position) => ({
    id,
    orderId,
    position,
    itemId,
    quantity,
    price,
    snapshot: JSON.stringify(rest),
  }));
  const kept = byId(rows);
  for (const ids of batchesOf([...stored.keys()].filter((id) => !kept.has(id))))
    await queries.deleteFrom('orderLine').where('id', 'in', ids).execute();
  for (const batch of batchesOf(
    rows.filter((row) => JSON.stringify(row) !== JSON.stringify(stored.get(row.id))),
  ))
    await queries
      .insertInto('orderLine')
      .values(batch)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((eb) => ({
          position: eb.ref('excluded.position'),
          itemId: eb.ref('excluded.itemId'),
          quantity: eb.ref('excluded.quantity'),
          price: eb.ref('excluded.price'),
          snapshot: eb.ref('excluded.snapshot'),
        })),
      )
      .execute();
}

/** The lines of an order's packing lists that are not cancelled, oldest first. */
export const loadPacked = (queries: Queries, orderId: number) =>
  queries
    .selectFrom('orderLine')
    .innerJoin('packingLine', 'orderLineId', 'orderLine.id')
    .innerJoin('packingList', 'packingList.id', 'listId')
    .select([
      'listId',
      'name as list',
      'shippedOn',
      'orderLineId',
      'variationId',
      'sku',
      'packingLine.quantity',
    ])
    .where('orderLine.orderId', '=', orderId)
    .where('isCancelled', '=', 0)
    .orderBy('listId')
    .orderBy('packingLine.position')
    .execute();

/** As `id`, the packing lists that name this order or one of its lines, cancelled or not. */
export const selectListsOf = (queries: Queries, orderId: number) =>
  queries
    .selectFrom('packingList')
    .select('id')
    .where('orderId', '=', orderId)
    .union(queries.selectFrom('packedOrder').select('listId as id').where('orderId', '=', orderId));
