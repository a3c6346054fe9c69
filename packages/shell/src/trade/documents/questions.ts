import type { OutputOf } from '@varia/core/api/endpoint.ts';
import { type Order, orders, type PackingList, packingLists } from '@varia/core/api/endpoints/documents.ts';
import { getFulfilment } from '@varia/core/api/endpoints/orders.ts';
import type { StoredRecord } from '@varia/core/api/resource.ts';
import { overpacked, repacked } from '@varia/core/trade/fulfilment.ts';
import { api } from '@varia/ui/session/session-state.ts';
import * as v from 'valibot';

/* What the user is told before a save or a deletion puts an order and its packing lists at odds. The server saves all of it. */

export const listNamesOf = ({ packingLists }: OutputOf<typeof getFulfilment>) =>
  packingLists.map(({ name }) => name).join(', ');

/** What was so before has been accepted already. */
const newIn = (now: string[], before: string[]) => now.filter((sentence) => !before.includes(sentence));

export async function questionOnOrder(values: object, stored: Order | null) {
  if (!stored) return null;
  const fulfilment = await api.call(getFulfilment, { id: stored.id });
  const packed = fulfilment.packingLists.flatMap(({ lines }) => lines);
  if (packed.length === 0) return null;
  const details = newIn(
    overpacked(v.parse(orders.fields, values).lines, packed),
    overpacked(stored.lines, packed),
  );
  return details.length > 0
    ? {
        title: 'More is packed than this would order',
        message: `It is packed in ${listNamesOf(fulfilment)}.`,
        details,
      }
    : null;
}

export async function noteOnDeletingOrder({ id }: StoredRecord): Promise<string | undefined> {
  const fulfilment = await api.call(getFulfilment, { id });
  return fulfilment.packingLists.length > 0
    ? `It has been packed in ${listNamesOf(fulfilment)}. The packing stays, but without the order it has no prices and no invoice. This cannot be undone.`
    : undefined;
}

export async function questionOnPackingList(values: object, stored: PackingList | null) {
  const { orderId: id, lines } = v.parse(packingLists.fields, values);
  if (id === null) return null;
  const [order, fulfilment] = await Promise.all([
    api.call(orders.get, { id }),
    api.call(getFulfilment, { id }),
  ]);
  const others = fulfilment.packingLists
    .filter((list) => list.id !== stored?.id)
    .flatMap((list) => list.lines);
  const oddities = (own: PackingList['lines']) => [
    ...overpacked(order.lines, [...others, ...own]),
    ...repacked(order.lines, own),
  ];
  const isLinked = stored?.orderId === id;
  const details = [
    ...(order.stage === 'confirmed' || isLinked
      ? []
      : [`${order.name} is ${order.stage === 'quote' ? 'only a quote' : 'cancelled'}.`]),
    ...newIn(oddities(lines), oddities(isLinked ? stored.lines : [])),
  ];
  return details.length > 0
    ? {
        title: `This differs from ${order.name}`,
        message: 'Its other packing lists are counted too.',
        details,
      }
    : null;
}
