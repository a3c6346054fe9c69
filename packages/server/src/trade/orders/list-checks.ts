import { isContainerNumber } from '@varia/core/trade/shipping/container-number.ts';
import { isDeepStrictEqual } from 'node:util';
import type { Packing } from '@varia/core/catalogue/packing/packing.ts';
import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import type { Question } from '@varia/core/platform/api/api-error.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { inDays } from '@varia/core/platform/formats/dates.ts';
import { formatNumber, formatSize } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { beyondTolerance, isOfItem, orderedGoods, sharesOf } from '@varia/core/trade/orders/fulfilment.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { invalidInput, questionOn } from '../../platform/errors/refusals.ts';
import { contradicts, loadBills } from '../documents/stored-invoices.ts';
import { tooMuchOf } from './order-checks.ts';
import { refuseUnlessConfirmed } from './progress.ts';
import { loadOrder, loadPacked } from './stored.ts';

/** What a list counts as packed. */
const sharesIn = (list: PackingList | null) =>
  list && !list.isCancelled ? list.lines.flatMap(sharesOf) : [];
const packedOf = (order: Order, list: PackingList | null) =>
  orderedGoods(order.lines, sharesIn(list)).map(({ packed }) => packed);

export function refuseImpossibleDates({ etd, eta, shippedOn, isCancelled }: PackingList): void {
  if (etd && eta && eta < etd) throw invalidInput({ eta: t('This is before it departs') });
  // It may be tomorrow already where the goods are.
  if (shippedOn && shippedOn > inDays(1))
    throw invalidInput({ shippedOn: t('This day is yet to come. Enter it as the ETD') });
  if (shippedOn && isCancelled)
    throw invalidInput({ shippedOn: t('A packing list that has shipped cannot be a cancelled one') });
}

/** What an invoice prints of a line, or reckons its cartons and weights from. */
const declaredOf = ({ hsCode, origin, netWeightKg, packing }: PackingList['lines'][number]) => [
  hsCode,
  origin,
  netWeightKg,
  packing && describePacking(packing),
  ...(packing?.cartons.map(({ tareKg }) => tareKg) ?? []),
];

/** A fact that was missing may still be given. */
function keepsDeclared(order: Order, list: PackingList, before: PackingList): boolean {
  const earlier = groupBy(before.lines, ({ orderLineId }) => orderLineId);
  const lineIds = new Set<unknown>(order.lines.map(({ lineId }) => lineId));
  return list.lines
    .filter(({ orderLineId }) => lineIds.has(orderLineId))
    .every((line) => {
      const now = declaredOf(line);
      return earlier
        .get(line.orderLineId)
        ?.some(
          (was) =>
            was.sku === line.sku &&
            declaredOf(was).every((fact, index) => (fact ?? '') === '' || fact === now[index]),
        );
    });
}

export async function refuseToContradict(
  queries: Queries,
  list: PackingList,
  before: PackingList,
): Promise<void> {
  for (const bill of await loadBills(queries, { packingListId: list.id })) {
    const order = await loadOrder(queries, bill.orderId);
    if (
      !isDeepStrictEqual(packedOf(order, list), packedOf(order, before)) ||
      !keepsDeclared(order, list, before)
    )
      throw contradicts(
        [bill],
        [t('What {name} ships of {order} has been invoiced.', { name: list.name, order: order.name })],
      );
  }
}

const describePacking = (packing: Packing | null) =>
  packing
    ? t('{piecesPerCarton} in {cartons}', {
        piecesPerCarton: formatNumber(packing.piecesPerCarton),
        cartons: packing.cartons.map(formatSize).join(' + '),
      })
    : t('no packing');

/** A sentence for each line that no order has, and for each that is in other cartons than its order reckoned with. */
function odditiesOf(list: PackingList | null, orders: Order[]) {
  const goods = groupBy(
    orders.flatMap((order) => orderedGoods(order.lines)),
    ({ line }) => line.lineId,
  );
  const lines = list?.orderId && !list.isCancelled ? list.lines : [];
  return {
    unordered: lines
      .filter(({ orderLineId }) => !orderLineId)
      .map(({ sku, quantity }) =>
        t('{sku}: {packed} packed, and none ordered.', { sku, packed: formatNumber(quantity) }),
      ),
    repacked: lines.flatMap((line) => {
      const was = goods.get(line.orderLineId ?? 0)?.find(({ item }) => isOfItem(line, item))?.item.packing;
      if (!was || isDeepStrictEqual(was, line.packing)) return [];
      const before = describePacking(was);
      const now = describePacking(line.packing);
      return before !== now
        ? t('{sku}: ordered as {before}, and now packed as {now}.', { sku: line.sku, before, now })
        : [];
    }),
  };
}

/** Only about what this save adds, since what was so before has been acknowledged already. */
export async function questionsOnList(
  queries: Queries,
  list: PackingList,
  before: PackingList | null,
  orders: Order[],
): Promise<Question[]> {
  const tooMuch: string[] = [];
  const closed: string[] = [];
  for (const order of orders) {
    const was = packedOf(order, before);
    const grown = new Set(
      packedOf(order, list).flatMap((packed, index) => (packed > (was[index] ?? 0) ? index : [])),
    );
    if (grown.size === 0) continue;
    refuseUnlessConfirmed(order);
    if (order.closedOn) closed.push(t('The remainder of {name} has been closed.', { name: order.name }));
    const others = (await loadPacked(queries, order.id)).filter(({ listId }) => listId !== list.id);
    const goods = orderedGoods(order.lines, [...others, ...sharesIn(list)]).filter((_, index) =>
      grown.has(index),
    );
    tooMuch.push(...beyondTolerance(goods, order.tolerancePercent).map((each) => tooMuchOf(each, order)));
  }
  const [known, found] = [odditiesOf(before, orders), odditiesOf(list, orders)];
  const newly = (kind: keyof typeof found) => {
    const acknowledged = new Set(known[kind]);
    return found[kind].filter((sentence) => !acknowledged.has(sentence));
  };
  return [
    ...questionOn('overpacked', [...tooMuch, ...newly('unordered')]),
    ...questionOn('closed', closed),
    ...questionOn(
      'container_number',
      list.containers
        .filter(
          ({ number }) =>
            number && !isContainerNumber(number) && !before?.containers.some((old) => old.number === number),
        )
        .map(({ number }) =>
          t(
            '{number} is no container number: it needs four letters and seven digits, of which the last checks the others.',
            { number },
          ),
        ),
    ),
    ...questionOn('repacked', newly('repacked')),
  ];
}
