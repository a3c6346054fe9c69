import { goodsOf, packingTotals } from '@varia/core/catalogue/packing/packing.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { formatCount } from '@varia/core/platform/formats/numbers.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { wordsIn } from '@varia/core/platform/papers/words.ts';
import { tradeTermText } from '@varia/core/trade/orders/changes.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { orderTotals } from '@varia/core/trade/orders/totals.ts';
import type { OrderPaper } from '../../trade/orders/revisions.ts';
import type { Row, TableDocument } from '../documents/table-document.ts';
import {
  type ColumnOf,
  customerBlock,
  filled,
  inUse,
  letterhead,
  partsText,
  plainColumns,
  priceDecimals,
  sumsOf,
} from './parts.ts';

/** Empty rather than too low. */
function packingCells(lines: Order['lines']): Row['cells'] {
  const { cartons, cbm, grossWeightKg, incomplete } = packingTotals(lines.flatMap(goodsOf));
  return incomplete === 0 ? [cartons, cbm, grossWeightKg] : [null, null, null];
}

/** An order for working with: in English, with the ERP's ids and each line's cartons. */
export function orderSheet({ order, company }: OrderPaper): TableDocument {
  const say = wordsIn('en');
  const { lines } = order;
  const totals = orderTotals(lines, order);
  const decimals = Math.max(...lines.map(({ currencyDigits }) => currencyDigits));
  // These come last, so that the other columns are always in the same places.
  const remarks = inUse<SavedLine, ColumnOf<SavedLine>>(
    [
      { title: 'Buyer’s item', width: 12, isOptional: true, cell: ({ buyerItem }) => buyerItem },
      { title: 'Note', width: 24, isOptional: true, cell: ({ note }) => note },
    ],
    lines,
  );
  const rows = lines.map((line): Row => {
    const money = [line.price, lineTotal(line)].map((amount) => (amount === null ? null : Number(amount)));
    const name = line.name + (line.parts ? ` (${partsText(line)})` : '');
    return {
      kind: 'line',
      cells: [
        line.sku,
        line.erpId,
        name,
        line.quantity,
        line.unit,
        ...money,
        line.currency,
        ...packingCells([line]),
        ...remarks.map(({ cell }) => cell(line) ?? null),
      ],
    };
  });
  const sums = sumsOf(totals, order, say).map(({ kind, label, amount, currency }): Row => {
    const packed =
      kind === 'total'
        ? packingCells(lines.filter((line) => line.currency === currency))
        : [null, null, null];
    return {
      kind,
      cells: [label, null, null, null, null, null, amount, currency, ...packed, ...remarks.map(() => null)],
    };
  });

  return {
    title: { quote: 'Quotation', confirmed: 'Order', cancelled: 'Cancelled order' }[order.stage],
    number: order.name,
    company: letterhead(company, say),
    fields: filled(say, [
      ['customer', customerBlock(order)],
      ['date', formatCalendarDate(order.date)],
      ['reference', order.reference],
      ['notes', order.notes],
      ['validUntil', formatCalendarDate(order.validUntil ?? '')],
      ['tradeTerm', tradeTermText(order)],
      ['paymentTerms', order.paymentTerms],
    ]),
    columns: [
      { title: 'SKU', width: 22 },
      { title: 'ERP id', width: 10 },
      { title: 'Description', width: 46 },
      { title: 'Quantity', width: 10, decimals: 0 },
      { title: 'Unit', width: 7 },
      {
        title: 'Price',
        width: 12,
        decimals: priceDecimals(
          lines.map(({ price }) => price),
          decimals,
        ),
      },
      { title: 'Amount', width: 14, decimals },
      { title: 'Currency', width: 10 },
      { title: 'Cartons', width: 9, decimals: 0 },
      { title: 'CBM', width: 9, decimals: 3, isMeasure: true },
      { title: 'Gross kg', width: 11, decimals: 2, isMeasure: true },
      ...plainColumns(remarks),
    ],
    rows: [...rows, ...sums],
    notes:
      totals.unpriced > 0
        ? [`The total leaves out ${formatCount(totals.unpriced, 'line')} without a price.`]
        : [],
  };
}
