import { packingTotals, rounded } from '@varia/core/catalogue/packing/packing.ts';
import { type PackingList, packingLists } from '@varia/core/contract/packing-lists.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { sql } from 'kysely';
import * as v from 'valibot';
import { loadStoredVariations } from '../../catalogue/stored/variations.ts';
import { permissionsOf } from '../../platform/callers/caller.ts';
import { openRules, type Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { documentMatches } from '../../platform/db/paging.ts';
import { askFirst, conflict, questionOn, invalidInput } from '../../platform/errors/refusals.ts';
import { followProgress } from './progress.ts';
import { loadOrder, selectListsOf } from './stored.ts';
import { withTerms } from '../packing/terms.ts';
import { rememberNewNumbers } from '../documents/buyer-items.ts';
import { withUnits } from '../documents/line-units.ts';
import { questionsOnList, refuseImpossibleDates, refuseToContradict } from './list-checks.ts';
import { loadProductsOf } from '../documents/paper-facts.ts';
import { type DocumentKind, editDocument, loadDocument, type Saving } from '../documents/store.ts';
import { savePackingLines, storedLists } from '../documents/stored-lists.ts';
import { withTies } from './ties.ts';
import { rememberShipping } from '../documents/usual-shipping.ts';
import { withMaterials } from '../documents/shipped-materials.ts';
import { weighedMaterialIds } from '@varia/core/catalogue/material-weights.ts';
import { forgetWrongLabels, questionOnLabels } from './printed-labels.ts';

type Lines = PackingList['lines'];

// They have passed the endpoint's schema.
const GivenSchema = v.object({ lines: v.optional(v.custom<Lines>(Array.isArray)) });

/** A user who does not see costs sends none. Their lines keep the costs that the list had, and new ones get today's. */
async function withHiddenCosts(queries: Queries, lines: Lines, before: Lines): Promise<Lines> {
  const today = await loadStoredVariations(
    queries,
    'id',
    lines.flatMap(({ variationId }) => variationId ?? []),
  );
  const costs = new Map<string, Pick<Lines[number], 'cost' | 'costCurrency'>>([
    ...today.map(({ id, record }) => [id, record] as const),
    ...before.map((line) => [line.variationId ?? line.sku, line] as const),
    ...before.map((line) => [`${line.key} ${line.sku}`, line] as const),
  ]);
  return lines.map((line) => {
    const { cost, costCurrency } = costs.get(`${line.key} ${line.sku}`) ??
      costs.get(line.variationId ?? line.sku) ?? { ...line, cost: null };
    return { ...line, cost, costCurrency };
  });
}

/** A line that lacks its HS code or its origin gets its product's of today. */
async function withCustoms(queries: Queries, lines: Lines): Promise<Lines> {
  const products = await loadProductsOf(
    queries,
    lines.flatMap(({ variationId, hsCode, origin }) => (!(hsCode && origin) && variationId) || []),
  );
  return lines.map((line) => {
    const product = products.get(line.variationId ?? '');
    return {
      ...line,
      hsCode: line.hsCode || (product?.hsCode ?? ''),
      origin: line.origin || (product?.countryOfOrigin ?? ''),
    };
  });
}

async function complete(
  { queries, acknowledge }: Saving,
  wanted: PackingList,
  before: PackingList | null,
): Promise<PackingList> {
  refuseImpossibleDates(wanted);
  const tied = await withTies(queries, wanted, before);
  const { materials, lines: weighed } = await withMaterials(queries, { ...wanted, lines: tied.lines });
  const unknown = weighed.findIndex((line) =>
    weighedMaterialIds(line).some((id) => !materials.some((material) => material.id === id)),
  );
  if (unknown >= 0)
    throw invalidInput({ [`lines.${unknown}.materialWeights`]: t('One of its materials has been deleted') });
  const { lines, terms } = await withTerms(
    queries,
    { ...wanted, lines: await withUnits(queries, await withCustoms(queries, weighed), before?.lines) },
    before?.terms,
  );
  const keys = new Set<string | null>(wanted.containers.map(({ key }) => key));
  const { cartons, grossWeightKg, cbm, incomplete } = packingTotals(lines);
  const [first] = tied.orders;
  const list = {
    ...wanted,
    terms,
    materials,
    orderId: first?.id ?? null,
    orders: tied.orders,
    customer: first ? { id: first.customerId, name: first.customerName } : null,
    invoices: before?.invoices ?? [],
    lines: lines.map((line) => (keys.has(line.containerKey) ? line : { ...line, containerKey: null })),
    summary: {
      lines: lines.length,
      cartons,
      grossWeightKg: rounded(grossWeightKg),
      cbm: rounded(cbm),
      isComplete: incomplete === 0,
    },
  };
  if (before) await refuseToContradict(queries, list, before);
  askFirst(
    [...(await questionsOnList(queries, list, before, tied.orders)), ...questionOnLabels(list, before)],
    acknowledge,
  );
  return list;
}

async function followInOrders(write: Write, ...lists: (PackingList | null)[]): Promise<Order[]> {
  const orders: Order[] = [];
  for (const id of new Set(lists.flatMap((list) => list?.orders ?? []).map((order) => order.id)))
    orders.push(await loadOrder(write.queries, id));
  for (const order of orders) await followProgress(write, order);
  return orders;
}

const numbersOf = (lines: Lines) =>
  lines.map(({ variationId, buyerItem }) => ({ id: variationId ?? '', buyerItem }));

export const packingListKind: DocumentKind<PackingList> = {
  ...storedLists,
  rules: { ...openRules, isPacked: true },
  prefix: 'PL',
  aliasesOf: (list) => [
    list.customer?.name ?? '',
    list.consignee,
    list.invoiceNumber,
    list.bookingNumber,
    list.billOfLading,
    ...list.orders.map(({ name }) => name),
    ...[...list.invoices, ...list.containers].map(({ number }) => number),
    ...new Set(list.lines.flatMap(({ sku, buyerOrder }) => [sku, buyerOrder])),
  ],
  conditionsOf(input, dialect) {
    const { orderId } = v.parse(v.pick(packingLists.list.input, ['orderId']), input);
    const ofOrder = sql<boolean>`("orderId" = ${orderId} or id in (select "listId" from "packedOrder" where "packedOrder"."orderId" = ${orderId}))`;
    return [documentMatches(dialect, 'packingList', input.q), ...(orderId ? [ofOrder] : [])];
  },
  async fillIn({ queries, author }, fields, before) {
    const { lines } = v.parse(GivenSchema, fields);
    return lines && !permissionsOf(author.caller).seesCosts
      ? { ...fields, lines: await withHiddenCosts(queries, lines, before?.lines ?? []) }
      : fields;
  },
  complete,
  saveLines: ({ queries }, { id, lines }) => savePackingLines(queries, id, lines),
  async follow(write, list, before) {
    await forgetWrongLabels(write.queries, list, before);
    const orders = await followInOrders(write, list, before);
    const first = orders.find(({ id }) => id === list.orderId);
    if (!first) return;
    // A list that is made from its order brings the order's numbers, which may be older than the customer's.
    const known = [...orders.flatMap(({ lines }) => lines), ...numbersOf(before?.lines ?? [])];
    await rememberNewNumbers(write, first.customerId, numbersOf(list.lines), known);
    await rememberShipping(write, first, list, before);
  },
  async release(write, list) {
    const { queries } = write;
    if (
      await queries.selectFrom('invoice').select('id').where('packingListId', '=', list.id).executeTakeFirst()
    )
      throw conflict(
        'in_use',
        t('Papers have been issued for {name}, and they are kept. Archive it instead.', { name: list.name }),
      );
    const shipped =
      list.shippedOn && list.orderId
        ? [t('{name} has shipped. Without it, its goods count as not shipped.', { name: list.name })]
        : [];
    askFirst(questionOn('shipped', shipped), write.acknowledge);
    await savePackingLines(queries, list.id, []);
    await followInOrders(write, list);
  },
};

/** The goods of these order lines stay packed, for no order. Whoever removes the lines has been asked about that. */
export async function untie(
  write: Write,
  orderId: number,
  lineIds: ReadonlySet<unknown>,
  { isDeleted }: { isDeleted: boolean },
): Promise<void> {
  if (lineIds.size === 0) return;
  for (const { id } of await selectListsOf(write.queries, orderId).execute()) {
    const list = await loadDocument(write.queries, storedLists, id);
    const lines = list.lines.map((line) => ({
      ...line,
      orderLineId: lineIds.has(line.orderLineId) ? null : line.orderLineId,
      alsoFor: line.alsoFor?.filter(({ orderLineId }) => !lineIds.has(orderLineId)),
    }));
    const first = isDeleted && list.orderId === orderId ? null : list.orderId;
    await editDocument(write, packingListKind, {
      id,
      version: list.version,
      lines,
      orderId: first,
      acknowledge: ['overpacked'],
    });
  }
}
