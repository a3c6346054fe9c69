import { getLineFacts } from '@varia/core/contract/orders.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { amountFromMillionths } from '@varia/core/platform/money/millionths.ts';
import { insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import { loadItemNumbers } from '../../pricing/customers/item-numbers.ts';

/** Keeps an order's prices where `findLineFacts` can find them without reading any order's lines. */
export async function indexLines(queries: Queries, { id: orderId, lines }: Order): Promise<void> {
  await queries.deleteFrom('orderedItem').where('orderId', '=', orderId).execute();
  const rows = lines.flatMap(({ id: itemId, quantity, price, currency }, position) =>
    price === null ? [] : { orderId, position, itemId, quantity: String(quantity), price, currency },
  );
  await insertAll(queries, 'orderedItem', rows);
}

/** What was last paid is the price in the customer's latest confirmed order, archived or not. */
export async function findLineFacts(
  queries: Queries,
  { id: customerId, itemIds, exceptOrderId = 0 }: ParsedInputOf<typeof getLineFacts>,
): Promise<OutputOf<typeof getLineFacts>> {
  const paid = await selectInBatches(itemIds, (ids) =>
    queries
      .selectFrom('orderedItem')
      .innerJoin('savedOrder', 'savedOrder.id', 'orderId')
      .select([
        'itemId as id',
        'orderId',
        'name as order',
        'date',
        'quantity',
        'price',
        'orderedItem.currency',
      ])
      .where('itemId', 'in', ids)
      .where('customerId', '=', customerId)
      .where('stage', '=', 'confirmed')
      .where('orderId', '<>', exceptOrderId)
      .orderBy('date')
      .orderBy('orderId'),
  );
  const costs = await selectInBatches(itemIds, (ids) =>
    queries.selectFrom('variation').select(['id', 'cost', 'costCurrency']).where('id', 'in', ids),
  );
  const latest = byId(paid);
  const costOf = byId(costs);
  const numbers = await loadItemNumbers(queries, customerId);
  const items = [...new Set(itemIds)].map((id) => {
    const [{ cost = null, costCurrency = '' } = {}, last] = [costOf.get(id), latest.get(id)];
    return {
      id,
      buyerItem: numbers.get(id) ?? null,
      cost: cost === null ? null : amountFromMillionths(cost, 0),
      costCurrency,
      lastPaid: last
        ? {
            orderId: last.orderId,
            order: last.order,
            date: last.date,
            quantity: Number(last.quantity),
            price: last.price,
            currency: last.currency,
          }
        : null,
    };
  });
  return { items };
}
