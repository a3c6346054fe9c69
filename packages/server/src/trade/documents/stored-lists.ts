import { type PackingList, packingLists } from '@varia/core/contract/packing-lists.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { exactQuantity } from '@varia/core/platform/money/quantities.ts';
import { sharesOf } from '@varia/core/trade/orders/fulfilment.ts';
import { insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, fromJson } from '../../platform/db/rows.ts';
import type { StoredKind } from './store.ts';
import { lackedForCustoms } from '@varia/core/trade/shipping/customs.ts';

type Lines = PackingList['lines'];

async function loadLines(queries: Queries, listId: number): Promise<Lines> {
  const rows = await queries
    .selectFrom('packingLine')
    .select(['orderLineId', 'variationId', 'sku', 'quantity', 'snapshot'])
    .where('listId', '=', listId)
    .orderBy('position')
    .execute();
  const lines: Lines = [];
  for (const { snapshot, ...row } of rows) {
    const last = lines.at(-1);
    if (snapshot !== null) lines.push({ ...fromJson<Lines[number]>(snapshot), ...row });
    else if (last && row.orderLineId !== null) {
      last.quantity = exactQuantity(last.quantity + row.quantity);
      last.alsoFor = [...(last.alsoFor ?? []), { orderLineId: row.orderLineId, quantity: row.quantity }];
    }
  }
  return lines;
}

export async function savePackingLines(queries: Queries, listId: number, lines: Lines): Promise<void> {
  for (const table of ['packingLine', 'packedOrder'] as const)
    await queries.deleteFrom(table).where('listId', '=', listId).execute();
  const rows = lines.flatMap((line) => {
    const {
      orderLineId: _line,
      variationId: _variation,
      sku: _sku,
      quantity: _quantity,
      alsoFor: _others,
      ...rest
    } = line;
    return sharesOf(line).map((share, place) => ({
      ...share,
      snapshot: place === 0 ? JSON.stringify(rest) : null,
      lacksData: lackedForCustoms(line).length > 0 ? (1 as const) : (0 as const),
    }));
  });
  await insertAll(
    queries,
    'packingLine',
    rows.map((row, position) => ({ ...row, listId, position })),
  );
  await queries
    .insertInto('packedOrder')
    .columns(['listId', 'orderId'])
    .expression(
      queries
        .selectFrom('packingLine')
        .innerJoin('orderLine', 'id', 'orderLineId')
        .select(['listId', 'orderId'])
        .distinct()
        .where('listId', '=', listId),
    )
    .execute();
}

async function withRelated(queries: Queries, lists: PackingList[]): Promise<PackingList[]> {
  const listIds = lists.map(({ id }) => id);
  const ties = await selectInBatches(listIds, (ids) =>
    queries.selectFrom('packedOrder').selectAll().where('listId', 'in', ids).orderBy('orderId'),
  );
  const tiesOf = groupBy(ties, ({ listId }) => listId);
  const orders = await selectInBatches(
    [...lists, ...ties].flatMap(({ orderId }) => orderId ?? []),
    (ids) =>
      queries
        .selectFrom('savedOrder')
        .select(['id', 'name', 'reference', 'customerId', 'customerName'])
        .where('id', 'in', ids),
  ).then(byId);
  const invoices = await selectInBatches(listIds, (ids) =>
    queries
      .selectFrom('invoice')
      .select(['id', 'number', 'packingListId'])
      .where('packingListId', 'in', ids)
      .where('voidedAt', 'is', null)
      .orderBy('id'),
  );
  const invoicesOf = groupBy(invoices, ({ packingListId }) => packingListId);
  return lists.map((list) => {
    const ids = new Set([list, ...(tiesOf.get(list.id) ?? [])].map(({ orderId }) => orderId ?? 0));
    const own = [...ids].flatMap((id) => orders.get(id) ?? []);
    return {
      ...list,
      customer: own[0] ? { id: own[0].customerId, name: own[0].customerName } : null,
      orders: own.map(({ id, name, reference }) => ({ id, name, reference })),
      invoices: (invoicesOf.get(list.id) ?? []).map(({ id, number }) => ({ id, number })),
    };
  });
}

export const storedLists: StoredKind<PackingList> = {
  resource: packingLists,
  table: 'packingList',
  asJson: ['loadPlan'],
  readOnly: ['labelsPrintedOn'],
  loadLines,
  withRelated,
};
