import { knownTotals } from '@varia/core/catalogue/packing/packing.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatDay } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { lineTotal, totalsOf } from '@varia/core/platform/money/money.ts';
import { sumOfQuantities } from '@varia/core/platform/money/quantities.ts';
import { deliveryTexts } from '@varia/core/trade/orders/changes.ts';
import { orderedGoods } from '@varia/core/trade/orders/fulfilment.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { loadDocument } from '../../trade/documents/store.ts';
import { storedLists } from '../../trade/documents/stored-lists.ts';
import { usualShipping, marksFor } from '../../trade/documents/usual-shipping.ts';
import type { OrderPaper } from '../../trade/orders/revisions.ts';
import { loadPacked } from '../../trade/orders/stored.ts';
import type { Row, TableDocument } from '../documents/table-document.ts';
import { distinct, filled, letterhead, priceDecimals, remarksOf } from './parts.ts';
import type { PaperStyle } from './style.ts';

/** One line for each variation, with bundles as their parts, at today's costs and in today's cartons. */
async function loadPurchases(queries: Queries, order: Order, style: PaperStyle) {
  const byItem = groupBy(orderedGoods(order.lines), ({ item }) => item.id);
  const variations = await loadVariations(queries, 'variation.id', [...byItem.keys()]);
  const suppliers = await selectInBatches(
    variations.map(({ productId }) => productId),
    (ids) =>
      queries
        .selectFrom('product')
        .innerJoin('supplier', 'supplier.id', 'supplierId')
        .select(['product.id', 'supplier.id as supplierId', 'supplier.name'])
        .where('product.id', 'in', ids),
  );
  const variationOf = byId(variations);
  const supplierOf = byId(suppliers);
  const currencies = await loadCurrencies(queries);
  return [...byItem].flatMap(([id, goods]) => {
    const variation = variationOf.get(id);
    const [first] = goods;
    if (!first) return [];
    const { item, line: own } = first;
    const { cost = null, costCurrency: currency = '' } = own.isCustom
      ? { cost: own.cost, costCurrency: order.currency }
      : (variation ?? {});
    const supplier = supplierOf.get(variation?.productId ?? 0);
    const { packing, netWeightKg } = variation ?? item;
    return {
      supplierId: supplier?.supplierId,
      supplier: supplier?.name ?? style.say('noSupplier'),
      supplierSku: variation?.supplierItemNumber ?? null,
      sku: item.sku,
      name: item.name,
      unit: item.unit ?? null,
      note: distinct(goods.map(({ line }) => remarksOf(line, style))),
      quantity: sumOfQuantities(goods.map(({ ordered }) => ({ quantity: ordered }))),
      packing,
      netWeightKg,
      price: cost,
      currency,
      currencyDigits: currencies.get(currency)?.digits ?? 2,
    };
  });
}

type Purchase = Awaited<ReturnType<typeof loadPurchases>>[number];

function tableOf(
  purchases: Purchase[],
  { say, size }: PaperStyle,
): Pick<TableDocument, 'columns' | 'rows' | 'notes'> {
  const decimals = Math.max(0, ...purchases.map(({ currencyDigits }) => currencyDigits));
  const cartonsOf = (own: Purchase[]) =>
    knownTotals(own.map((each) => ({ ...each, unit: undefined, netWeightKg: 0 })))?.cartons ?? null;
  const { amounts, unpriced } = totalsOf(purchases);
  const lines = purchases.map((line): Row => {
    const { packing } = line;
    const money =
      line.price === null ? [null, null, null] : [Number(line.price), Number(lineTotal(line)), line.currency];
    const packed = [
      packing?.piecesPerCarton ?? null,
      cartonsOf([line]),
      packing?.cartons.map(size).join(' + ') ?? null,
    ];
    return {
      kind: 'line',
      cells: [
        line.supplier,
        line.supplierSku,
        line.sku,
        line.name,
        line.quantity,
        line.unit,
        ...money,
        line.note,
        ...packed,
      ],
    };
  });
  const label = say('total') + (unpriced > 0 ? ` (${say('incomplete')})` : '');
  const totals = amounts.map(({ amount, currency }, index): Row => ({
    kind: 'total',
    cells: [
      label,
      null,
      null,
      null,
      null,
      null,
      null,
      Number(amount),
      currency,
      null,
      null,
      index === 0 ? cartonsOf(purchases) : null,
      null,
    ],
  }));
  return {
    columns: [
      { title: say('supplier'), width: 18 },
      { title: say('supplierItem'), width: 14 },
      { title: say('sku'), width: 22 },
      { title: say('description'), width: 34 },
      { title: say('quantity'), width: 10, decimals: 0 },
      { title: say('unit'), width: 7 },
      {
        title: say('cost'),
        width: 13,
        decimals: priceDecimals(
          purchases.map(({ price }) => price),
          decimals,
        ),
      },
      { title: say('amount'), width: 17, decimals },
      { title: say('currency'), width: 10 },
      { title: say('note'), width: 20 },
      { title: say('piecesPerCarton'), width: 8, decimals: 0 },
      { title: say('cartons'), width: 8, decimals: 0 },
      { title: say('carton'), width: 20 },
    ],
    rows: [...lines, ...totals],
    notes: [],
  };
}

/** A sheet for each supplier, or for this one alone. None has another's goods or costs, or the buyer's prices. */
export async function purchasingSheets(
  queries: Queries,
  { order, company }: OrderPaper,
  style: PaperStyle,
  only: number | undefined,
): Promise<[TableDocument, ...TableDocument[]]> {
  const { say } = style;
  const purchases = (await loadPurchases(queries, style.order(order), style))
    .filter(({ supplierId }) => only === undefined || supplierId === only)
    .toSorted(
      (a, b) => Number(!a.supplierId) - Number(!b.supplierId) || a.supplier.localeCompare(b.supplier),
    );
  const packed = (await loadPacked(queries, order.id)).at(-1);
  const shipping = packed
    ? await loadDocument(queries, storedLists, packed.listId)
    : await usualShipping(queries, order);
  const [first, ...others] = [...groupBy(purchases, ({ supplierId }) => supplierId).values()].map((own) => ({
    title: say('purchasing'),
    number: order.name,
    sheet: own[0]?.supplier,
    company: letterhead(company, say),
    fields: filled(say, [
      ['supplier', own[0]?.supplier ?? ''],
      ['date', formatDay(order.date)],
      ['reference', order.reference],
      ['shipWindow', deliveryTexts(order).shipWindow],
      ['shippingMarks', marksFor(shipping, [{ buyerOrder: order.reference }])],
    ]),
    ...tableOf(own, style),
  }));
  if (!first)
    throw invalidInput({ supplierId: t('{name} has nothing from this supplier', { name: order.name }) });
  return [first, ...others];
}
