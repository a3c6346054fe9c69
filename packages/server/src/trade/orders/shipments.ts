import { draftPackingList, getFulfilment, packOrder } from '@varia/core/contract/orders.ts';
import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { decimalsProblem, exactQuantity } from '@varia/core/platform/money/quantities.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import {
  allocatePacked,
  fulfilmentOf,
  type OrderedGoods,
  type PackedLine,
  remainingOf,
} from '@varia/core/trade/orders/fulfilment.ts';
import { loadCompany } from '../../office/company/store.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson, given } from '../../platform/db/rows.ts';
import { conflict, invalidInput } from '../../platform/errors/refusals.ts';
import { loadItemNumbers } from '../../pricing/customers/item-numbers.ts';
import { packingListKind } from '../documents/packing-list-kind.ts';
import { addDocument, loadDocument } from '../documents/store.ts';
import { snapshotsOf } from '../packing/snapshots.ts';
import { orderKind } from './order-kind.ts';

/** An order's packing lists that are not archived, oldest first. */
export async function loadShipments(
  queries: Queries,
  orderId: number,
): Promise<OutputOf<typeof getFulfilment>['packingLists']> {
  const rows = await queries
    .selectFrom('packingList')
    .select(['id', 'name', 'date', 'summary', 'lines'])
    .where('orderId', '=', orderId)
    .where('status', '=', 'active')
    .orderBy('id')
    .execute();
  return rows.map(({ summary, lines, ...list }) => ({
    ...list,
    cartons: fromJson<PackingList['summary']>(summary).cartons,
    lines: fromJson<PackedLine[]>(lines).map(({ variationId, sku, bundle, quantity }) => ({
      variationId,
      sku,
      bundle,
      quantity,
    })),
  }));
}

export async function findFulfilment(
  queries: Queries,
  { id }: { id: number },
): Promise<OutputOf<typeof getFulfilment>> {
  const { lines } = await loadDocument(queries, orderKind, id);
  const packingLists = await loadShipments(queries, id);
  return {
    lines: fulfilmentOf(
      lines,
      packingLists.flatMap((list) => list.lines),
    ),
    packingLists,
  };
}

type Wanted = ParsedInputOf<typeof packOrder>['lines'];
type Share = OrderedGoods & { quantity: number };

/** A SKU names a line of the order, or else a part of one of its bundles. */
function sharesOf(goods: OrderedGoods[], wanted: NonNullable<Wanted>, order: Order): Share[] {
  const byLine = groupBy(goods, ({ line }) => nameKey(line.sku));
  const byPart = groupBy(goods, ({ item }) => nameKey(item.sku));
  return wanted.flatMap(({ sku, quantity }, index) => {
    const [[first] = [], [part] = []] = [byLine.get(nameKey(sku)), byPart.get(nameKey(sku))];
    const named = first?.line ?? part?.item;
    const problem = named && decimalsProblem(quantity, named);
    if (problem) throw invalidInput({ [`lines.${index}.quantity`]: problem });
    if (first)
      return (byLine.get(nameKey(sku)) ?? [])
        .filter(({ line }) => line === first.line)
        .map((each) => ({
          ...each,
          quantity: each.bundle ? exactQuantity(each.item.quantity * quantity) : quantity,
        }));
    if (part) return { ...part, quantity };
    throw invalidInput({ [`lines.${index}.sku`]: t('{sku} is not in {name}', { sku, name: order.name }) });
  });
}

/** With today's packing and weights. What has since left the catalogue ships as it was ordered. */
async function linesOf(queries: Queries, order: Order, shares: Share[]): Promise<PackingList['lines']> {
  const ids = [...new Set(shares.map(({ item }) => item.id))];
  const current = await snapshotsOf(queries, { lines: ids.map((id) => ({ id, sku: '', quantity: 1 })) });
  const snapshots = new Map(current.lines.map((line) => [line.variationId, line]));
  const numbers = await loadItemNumbers(queries, order.customerId);
  return shares.map(({ line, item, bundle, quantity }) => {
    const { id, sku, name, unit, unitDecimals, netWeightKg, packing } = item;
    return {
      ...(snapshots.get(id) ?? {
        variationId: id,
        sku,
        netWeightKg,
        packing,
        hsCode: '',
        cost: null,
        costCurrency: '',
      }),
      ...given({ unit, unitDecimals }),
      name,
      bundle,
      quantity,
      key: newKey(),
      buyerOrder: order.reference,
      buyerItem: (bundle ? undefined : line.buyerItem) ?? numbers.get(id) ?? '',
      containerKey: null,
    };
  });
}

const block = (name: string, address: string) => [name, address].filter(Boolean).join('\n');

/** These terms name the port at which the goods are loaded, and the others where they go to. */
const NAMES_PORT_OF_LOADING = /^(EXW|FCA|FAS|FOB)/i;

export async function packingDraft(
  queries: Queries,
  { id, lines: wanted }: { id: number; lines?: Wanted },
): Promise<OutputOf<typeof draftPackingList>> {
  const order = await loadDocument(queries, orderKind, id);
  if (order.stage !== 'confirmed')
    throw conflict(
      'not_confirmed',
      order.stage === 'quote'
        ? t('{name} is a quote. Confirm it before packing it.', { name: order.name })
        : t('{name} is cancelled. Confirm it before packing it.', { name: order.name }),
    );
  const { goods } = allocatePacked(
    order.lines,
    (await loadShipments(queries, id)).flatMap(({ lines }) => lines),
  );
  const shares = wanted
    ? sharesOf(goods, wanted, order)
    : goods.map((each) => ({ ...each, quantity: remainingOf(each) })).filter(({ quantity }) => quantity > 0);
  if (shares.length === 0)
    throw conflict('nothing_remains', t('All of {name} has been packed.', { name: order.name }));

  const company = await loadCompany(queries);
  const isAtLoading = NAMES_PORT_OF_LOADING.test(order.tradeTerm);
  const last = await queries
    .selectFrom('packingList')
    .select(['shippingMarks', 'portOfLoading', 'portOfDischarge'])
    .where('orderId', '=', id)
    .where('status', '=', 'active')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    orderId: id,
    date: today(),
    shipper: block(company.name, company.address),
    consignee: block(order.terms.customer, order.terms.address),
    portOfLoading: last?.portOfLoading || (isAtLoading ? order.port : ''),
    portOfDischarge: last?.portOfDischarge || (order.tradeTerm && !isAtLoading ? order.port : ''),
    shippingMarks: last?.shippingMarks ?? '',
    lines: await linesOf(queries, order, shares),
  };
}

export async function pack(write: Write, input: ParsedInputOf<typeof packOrder>): Promise<PackingList> {
  return addDocument(write, packingListKind, await packingDraft(write.queries, input));
}
