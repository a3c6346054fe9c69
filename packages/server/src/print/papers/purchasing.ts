import type { Order } from '@varia/core/contract/saved-orders.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { formatCount } from '@varia/core/platform/formats/numbers.ts';
import { lineTotal, totalsOf } from '@varia/core/platform/money/money.ts';
import { sumOfQuantities } from '@varia/core/platform/money/quantities.ts';
import { wordsIn } from '@varia/core/platform/papers/words.ts';
import { allocatePacked } from '@varia/core/trade/orders/fulfilment.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import type { OrderPaper } from '../../trade/orders/revisions.ts';
import type { Row, TableDocument } from '../documents/table-document.ts';
import { filled, letterhead, priceDecimals } from './parts.ts';

const NO_SUPPLIER = 'No supplier';

/** One line for each variation, with bundles as their parts, at today's costs. */
async function loadPurchases(queries: Queries, order: Order) {
  const byItem = groupBy(allocatePacked(order.lines, []).goods, ({ item }) => item.id);
  const variations = await loadVariations(queries, 'variation.id', [...byItem.keys()]);
  const suppliers = await selectInBatches(
    variations.map(({ productId }) => productId),
    (ids) =>
      queries
        .selectFrom('product')
        .innerJoin('supplier', 'supplier.id', 'supplierId')
        .select(['product.id', 'supplier.name'])
        .where('product.id', 'in', ids),
  );
  const variationOf = byId(variations);
  const supplierOf = byId(suppliers);
  const currencies = await loadCurrencies(queries);
  return [...byItem].flatMap(([id, goods]) => {
    const variation = variationOf.get(id);
    const item = goods[0]?.item;
    if (!item) return [];
    const currency = variation?.costCurrency ?? '';
    return {
      supplier: supplierOf.get(variation?.productId ?? 0)?.name ?? NO_SUPPLIER,
      supplierSku: variation?.supplierItemNumber ?? null,
      sku: item.sku,
      name: variation?.name ?? item.name,
      unit: item.unit ?? null,
      note: goods.flatMap(({ line }) => line.note || []).join('\n'),
      quantity: sumOfQuantities(goods.map(({ ordered }) => ({ quantity: ordered }))),
      price: variation?.cost ?? null,
      currency,
      currencyDigits: currencies.get(currency)?.digits ?? 2,
    };
  });
}

/** An order's goods by supplier, with their item numbers and costs. It is for the company's own use. */
export async function purchasingSheet(
  queries: Queries,
  { order, company }: OrderPaper,
): Promise<TableDocument> {
  const say = wordsIn('en');
  const purchases = await loadPurchases(queries, order);
  const decimals = Math.max(0, ...purchases.map(({ currencyDigits }) => currencyDigits));
  const sums = (kind: Row['kind'], label: string, own: typeof purchases): Row[] => {
    const { amounts, unpriced } = totalsOf(own);
    return amounts.map(({ amount, currency }) => ({
      kind,
      cells: [
        label + (unpriced > 0 ? ' (incomplete)' : ''),
        null,
        null,
        null,
        null,
        null,
        null,
        Number(amount),
        currency,
        null,
      ],
    }));
  };
  const rows = [...groupBy(purchases, ({ supplier }) => supplier)]
    .toSorted(([a], [b]) => Number(a === NO_SUPPLIER) - Number(b === NO_SUPPLIER) || a.localeCompare(b))
    .flatMap(([supplier, own]): Row[] => [
      ...own.map((line): Row => {
        const money =
          line.price === null
            ? [null, null, null]
            : [Number(line.price), Number(lineTotal(line)), line.currency];
        return {
          kind: 'line',
          cells: [
            supplier,
            line.supplierSku,
            line.sku,
            line.name,
            line.quantity,
            line.unit,
            ...money,
            line.note,
          ],
        };
      }),
      ...sums('subtotal', `Subtotal ${supplier}`, own),
    ]);
  const { unpriced } = totalsOf(purchases);
  return {
    title: 'Purchasing',
    number: order.name,
    company: letterhead(company, say),
    fields: filled(say, [
      ['date', formatCalendarDate(order.date)],
      ['reference', order.reference],
    ]),
    columns: [
      { title: 'Supplier', width: 22 },
      { title: 'Supplier item number', width: 16 },
      { title: 'SKU', width: 22 },
      { title: 'Description', width: 38 },
      { title: 'Quantity', width: 10, decimals: 0 },
      { title: 'Unit', width: 7 },
      {
        title: 'Cost',
        width: 13,
        decimals: priceDecimals(
          purchases.map(({ price }) => price),
          decimals,
        ),
      },
      { title: 'Amount', width: 17, decimals },
      { title: 'Currency', width: 10 },
      { title: 'Note', width: 22 },
    ],
    rows: [...rows, ...sums('total', 'Total', purchases)],
    notes: unpriced > 0 ? [`The totals leave out ${formatCount(unpriced, 'line')} without a cost.`] : [],
  };
}
