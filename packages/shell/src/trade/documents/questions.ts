import { packingTotals } from '@varia/core/catalogue/packing/packing.ts';
import { getFulfilment } from '@varia/core/contract/orders.ts';
import { type PackingList, packingLists } from '@varia/core/contract/packing-lists.ts';
import { type Order, orders } from '@varia/core/contract/saved-orders.ts';
import { listContainerSizes } from '@varia/core/contract/variation-lists.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { formatFigure, formatMeasure, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { overpacked, repacked } from '@varia/core/trade/orders/fulfilment.ts';
import { changedInvoices } from '@varia/core/trade/orders/invoice.ts';
import { type ContainerSize, estimateOf, goesIn } from '@varia/core/trade/shipping/containers.ts';
import { freshPlanOf } from '@varia/core/trade/shipping/shipment-plan.ts';
import { queryClient } from '@varia/ui/data/query-client.ts';
import { api } from '@varia/ui/session/session-state.ts';
import * as v from 'valibot';

/* What the user is told before a save or a deletion puts an order and its packing lists at odds. The server saves all of it. */

export const listNamesOf = (fulfilment: OutputOf<typeof getFulfilment>) =>
  fulfilment.packingLists.map(({ name }) => name).join(', ');

/** What was so before has been accepted already. */
const newIn = (now: string[], before: string[]) => now.filter((sentence) => !before.includes(sentence));

export async function questionOnOrder(values: object, stored: Order | null) {
  if (!stored) return null;
  const fulfilment = await api.call(getFulfilment, { id: stored.id });
  const packed = fulfilment.packingLists.flatMap(({ lines }) => lines);
  if (packed.length === 0) return null;
  const order = v.parse(orders.fields, values);
  const details = newIn(overpacked(order.lines, packed), overpacked(stored.lines, packed));
  const invoices = changedInvoices(stored, order, fulfilment.packingLists);
  if (details.length + invoices.length === 0) return null;
  return {
    title:
      details.length > 0
        ? t('More is packed than this would order')
        : t('This changes what has been invoiced'),
    message: t('It is packed in {listNames}.', { listNames: listNamesOf(fulfilment) }),
    details: [...details, ...invoices],
  };
}

export async function noteOnDeletingOrder({ id }: StoredRecord): Promise<string | undefined> {
  const fulfilment = await api.call(getFulfilment, { id });
  return fulfilment.packingLists.length > 0
    ? t(
        'It has been packed in {listNames}. The packing stays, but without the order it has no prices and no invoice. This cannot be undone.',
        { listNames: listNamesOf(fulfilment) },
      )
    : undefined;
}

type ListFields = v.InferOutput<typeof packingLists.fields>;

/** A container may hold more than its usual loadable volume where a plan has shown how. */
function overloads({ lines, containers, loadPlan }: ListFields, sizes: ContainerSize[]): string[] {
  const plan = freshPlanOf({ lines, containers, loadPlan }, sizes);
  const left = plan?.left.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const sentences = containers.flatMap(({ key, type }, index) => {
    const size = sizes.find(({ name }) => name === type);
    const own = lines.filter(({ containerKey }) => containerKey === key);
    if (!size) return [];
    const place = index + 1;
    const totals = packingTotals(own);
    if (totals.grossWeightKg > size.payloadKg)
      return t('Container {place}, {type}, weighs {grossWeightKg} kg, and its payload is {payloadKg} kg.', {
        place,
        type,
        grossWeightKg: formatMeasure(totals.grossWeightKg, 0),
        payloadKg: formatNumber(size.payloadKg),
      });
    if (plan) return [];
    if (totals.cbm > size.loadableCbm)
      return t('Container {place}, {type}, has {cbm} CBM, and takes about {loadableCbm}.', {
        place,
        type,
        cbm: formatFigure(totals.cbm, 3),
        loadableCbm: size.loadableCbm,
      });
    return estimateOf(own, size).needed > 1 || !own.every((line) => goesIn(line, size))
      ? t('Container {place}, {type}, has cartons that do not go in, by their size.', { place, type })
      : [];
  });
  return left > 0
    ? [
        ...sentences,
        t('The load plan leaves {count, plural, one {# carton} other {# cartons}} out.', { count: left }),
      ]
    : sentences;
}

export async function questionOnPackingList(values: object, stored: PackingList | null) {
  const list = v.parse(packingLists.fields, values);
  const { items: sizes } = await queryClient.ensureQueryData({
    queryKey: [listContainerSizes.path, {}],
    queryFn: () => api.call(listContainerSizes, {}),
  });
  const details = [
    ...newIn(overloads(list, sizes), stored ? overloads(stored, sizes) : []),
    ...(await differencesFromOrder(list, stored)),
  ];
  return details.length > 0
    ? { title: t('Save this packing list?'), message: t('Something about it is unusual:'), details }
    : null;
}

/** The order's other packing lists are counted too. */
async function differencesFromOrder(
  { orderId: id, lines }: ListFields,
  stored: PackingList | null,
): Promise<string[]> {
  if (id === null) return [];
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
  return [
    ...(order.stage === 'confirmed' || isLinked
      ? []
      : [
          order.stage === 'quote'
            ? t('{name} is only a quote.', { name: order.name })
            : t('{name} is cancelled.', { name: order.name }),
        ]),
    ...newIn(oddities(lines), oddities(isLinked ? stored.lines : [])),
  ];
}
