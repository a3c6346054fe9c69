import type {
  addOrderToList,
  draftPackingList,
  getFulfilment,
  packOrder,
} from '@varia/core/contract/orders.ts';
import { type PackingList, packingLists } from '@varia/core/contract/packing-lists.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { decimalsProblem, exactQuantity } from '@varia/core/platform/money/quantities.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import { REQUIRED_MESSAGE, validate } from '@varia/core/platform/validation/rules.ts';
import {
  fulfilmentOf,
  type OrderedGoods,
  orderedGoods,
  remainingOf,
} from '@varia/core/trade/orders/fulfilment.ts';
import { portsOf } from '@varia/core/trade/orders/terms.ts';
import { loadCompany } from '../../office/company/store.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson, given } from '../../platform/db/rows.ts';
import { conflict, invalidInput } from '../../platform/errors/refusals.ts';
import { loadItemNumbers } from '../../pricing/customers/item-numbers.ts';
import { packingListKind } from './packing-list-kind.ts';
import { usualShipping } from '../documents/usual-shipping.ts';
import { addDocument, editDocument, loadDocument } from '../documents/store.ts';
import { snapshotsOf } from '../packing/snapshots.ts';
import { refuseUnlessConfirmed } from './progress.ts';
import { loadOrder, loadPacked, selectListsOf } from './stored.ts';
import { assignRows } from '@varia/core/trade/shipping/assign-rows.ts';
import { freshPlanOf, isPlanOf } from '@varia/core/trade/shipping/plan-of-list.ts';
import { loadContainerSizes } from '../packing/calculate.ts';

const selectShipments = (queries: Queries, orderId: number) =>
  queries
    .selectFrom('packingList')
    .where('id', 'in', selectListsOf(queries, orderId))
    .where('isCancelled', '=', 0);

export async function findFulfilment(
  queries: Queries,
  { id }: { id: number },
): Promise<OutputOf<typeof getFulfilment>> {
  const { lines, closedOn } = await loadOrder(queries, id);
  const packed = await loadPacked(queries, id);
  const byList = groupBy(packed, ({ listId }) => listId);
  const bundles = new Map<number | null | undefined, string>(
    lines.filter(({ parts }) => parts).map(({ lineId, sku }) => [lineId, sku]),
  );
  const lists = await selectShipments(queries, id)
    .select(['id', 'name', 'date', 'shippedOn', 'summary'])
    .orderBy('id')
    .execute();
  return {
    lines: fulfilmentOf(lines, packed, closedOn !== null),
    packingLists: lists.map(({ summary, ...list }) => ({
      ...list,
      cartons: fromJson<PackingList['summary']>(summary).cartons,
      lines: (byList.get(list.id) ?? []).map(({ orderLineId, variationId, sku, quantity }) => ({
        orderLineId,
        variationId,
        sku,
        bundle: bundles.get(orderLineId) ?? '',
        quantity,
      })),
    })),
  };
}

type Wanted = ParsedInputOf<typeof packOrder>['lines'];
type Share = OrderedGoods & { quantity: number };

/** A SKU names a line of the order, or else a part of one of its bundles. Where it could be of two lines, the caller must say which. */
function sharesWanted(goods: OrderedGoods[], wanted: NonNullable<Wanted>, { name }: Order): Share[] {
  const byLine = groupBy(goods, ({ line }) => line.lineId);
  const byCode = groupBy(goods, ({ line }) => nameKey(line.sku));
  const byPart = groupBy(goods, ({ item }) => nameKey(item.sku));
  return wanted.flatMap(({ lineId, orderLineId = lineId, sku, quantity }, index) => {
    const refusal = (field: string, message: string) =>
      invalidInput({ [`lines.${index}.${field}`]: message });
    if (sku === undefined && orderLineId === undefined) throw refusal('sku', t(REQUIRED_MESSAGE));
    const among = (some: OrderedGoods[] = []) =>
      some.filter(({ line }) => orderLineId === undefined || line.lineId === orderLineId);
    const whole = among(sku === undefined ? byLine.get(orderLineId) : byCode.get(nameKey(sku)));
    const own = whole.length > 0 ? whole : among(byPart.get(nameKey(sku ?? '')));
    const [first] = own;
    if (!first)
      throw refusal(
        sku ? 'sku' : 'orderLineId',
        t('{sku} is not in {name}', { sku: sku ?? orderLineId, name }),
      );
    if (own.some(({ line }) => line !== first.line))
      throw refusal(
        'orderLineId',
        t('{sku} is on several lines of {name}. Say which one it ships', { sku, name }),
      );
    const problem = decimalsProblem(quantity, whole.length > 0 ? first.line : first.item);
    if (problem) throw refusal('quantity', problem);
    return own.map((each) => ({
      ...each,
      quantity: whole.length > 0 && each.line.parts ? exactQuantity(each.item.quantity * quantity) : quantity,
    }));
  });
}

/** With today's packing and weights. A custom line, and what has since left the catalogue, ship as they were ordered. */
async function packingLinesOf(queries: Queries, order: Order, wanted: Wanted): Promise<PackingList['lines']> {
  refuseUnlessConfirmed(order);
  const goods = orderedGoods(order.lines, await loadPacked(queries, order.id));
  const shares = wanted
    ? sharesWanted(goods, wanted, order)
    : goods
        .map((each) => ({ ...each, quantity: order.closedOn ? 0 : remainingOf(each) }))
        .filter(({ quantity }) => quantity > 0);
  if (shares.length === 0)
    throw conflict('nothing_remains', t('Nothing of {name} remains to be packed.', { name: order.name }));

  const ids = [...new Set(shares.map(({ item }) => item.id))];
  const current = await snapshotsOf(queries, { lines: ids.map((id) => ({ id, sku: '', quantity: 1 })) });
  const snapshots = new Map(current.lines.map((line) => [line.variationId, line]));
  const numbers = await loadItemNumbers(queries, order.customerId);
  return shares.map(({ line, item, quantity }) => {
    const { id, sku, name, unit, unitDecimals, netWeightKg, packing } = item;
    const { hsCode = '', origin = '', isCustom } = line;
    const cost = (isCustom && line.cost) || null;
    const asOrdered = {
      variationId: isCustom ? null : id,
      sku,
      netWeightKg,
      packing,
      hsCode,
      origin,
      cost,
      costCurrency: cost ? order.currency : '',
    };
    return {
      ...(snapshots.get(id) ?? asOrdered),
      ...given({ unit, unitDecimals }),
      name,
      language: line.language,
      bundle: line.parts ? line.sku : '',
      quantity,
      key: newKey(),
      orderLineId: line.lineId,
      buyerOrder: order.reference,
      buyerItem: (line.parts ? undefined : line.buyerItem) ?? numbers.get(id) ?? '',
      containerKey: null,
    };
  });
}

/** A whole order goes into the containers that it was made to fill, and by the plan that filled them while that still holds. */
async function inTarget(
  queries: Queries,
  { targetContainer, targetCount, loadPlan }: Order,
  lines: PackingList['lines'],
): Promise<Pick<PackingList, 'lines' | 'containers' | 'loadPlan'>> {
  const containerOf = (type: string) => ({ key: newKey(), type, number: '', seal: '' });
  if (loadPlan?.loads.every(({ hold }) => hold.name === targetContainer)) {
    const containers = loadPlan.loads.map(({ hold }) => containerOf(hold.name));
    const planned = {
      loadPlan,
      containers,
      lines: assignRows(
        loadPlan,
        lines,
        containers.map(({ key }) => key),
        newKey,
      ),
    };
    if (isPlanOf(loadPlan, lines, []) && freshPlanOf(planned, await loadContainerSizes(queries)))
      return planned;
  }
  const containers = Array.from({ length: targetContainer ? targetCount : 0 }, () =>
    containerOf(targetContainer),
  );
  const containerKey = containers.length === 1 ? (containers[0]?.key ?? null) : null;
  return { loadPlan: null, containers, lines: lines.map((line) => ({ ...line, containerKey })) };
}

export async function packingDraft(
  queries: Queries,
  { id, lines: wanted }: { id: number; lines?: Wanted },
): Promise<OutputOf<typeof draftPackingList>> {
  const order = await loadOrder(queries, id);
  const lines = await packingLinesOf(queries, order, wanted);
  const company = await loadCompany(queries);
  const ports = portsOf(order);
  const last = await selectShipments(queries, id)
    .select(['portOfLoading', 'portOfDischarge'])
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    orderId: id,
    date: today(),
    shipper: [company.name, company.address].filter(Boolean).join('\n'),
    ...(await usualShipping(queries, order)),
    portOfLoading: last?.portOfLoading || ports.portOfLoading,
    portOfDischarge: last?.portOfDischarge || ports.portOfDischarge,
    ...(wanted || last ? { lines, containers: [], loadPlan: null } : await inTarget(queries, order, lines)),
  };
}

/** Whoever lets the server make the lines has asked for today's cartons. */
const inTodaysCartons = (acknowledge: readonly string[] = []) => ['repacked', ...acknowledge];

export async function pack(write: Write, input: ParsedInputOf<typeof packOrder>): Promise<PackingList> {
  const draft = await packingDraft(write.queries, input);
  return addDocument(write, packingListKind, { ...draft, acknowledge: inTodaysCartons(input.acknowledge) });
}

export async function addToList(
  write: Write,
  { id, orderId, lines: wanted, acknowledge }: ParsedInputOf<typeof addOrderToList>,
): Promise<PackingList> {
  const list = await loadDocument(write.queries, packingListKind, id);
  if (list.isCancelled) throw conflict('cancelled_list', t('{name} is cancelled.', { name: list.name }));
  const added = await packingLinesOf(write.queries, await loadOrder(write.queries, orderId), wanted);
  const containerKey = list.containers.at(-1)?.key ?? null;
  const checked = validate(packingLists.fields.entries.lines, [
    ...list.lines,
    ...added.map((line) => ({ ...line, containerKey })),
  ]);
  if (!checked.valid) throw invalidInput({ lines: Object.values(checked.errors).join('. ') });
  return editDocument(write, packingListKind, {
    id,
    version: list.version,
    lines: checked.value,
    acknowledge: inTodaysCartons(acknowledge),
  });
}
