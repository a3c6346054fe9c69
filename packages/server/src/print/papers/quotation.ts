import { goodsOf } from '@varia/core/catalogue/packing/packing.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { formatNumber, formatSize } from '@varia/core/platform/formats/numbers.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { type Wording, wordsIn } from '@varia/core/platform/papers/words.ts';
import { contactsText, describeChange, tradeTermText } from '@varia/core/trade/orders/changes.ts';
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
  loadText,
  partsText,
  plainColumns,
  priceDecimals,
  sumRows,
  sumsOf,
} from './parts.ts';

/** A longer list of changes would bury the offer. */
const MOST_CHANGES = 60;

/** The stored name of a line's photograph. */
function photoOf({ image, product }: SavedLine): string | undefined {
  const [, id] = /\/([\da-f-]{36})_[^/]*$/.exec((image ?? product.image)?.thumbnail ?? '') ?? [];
  return id && `${id}_`;
}

function detailOf(line: SavedLine, say: Wording): string {
  const { packing, buyerItem, note } = line;
  const cartons = packing?.cartons.map(formatSize).join(' + ');
  return [
    partsText(line),
    buyerItem && `${say('buyerItem')}: ${buyerItem}`,
    packing && `${say('packing')}: ${formatNumber(packing.piecesPerCarton)} ${line.unit} / ${cartons}`,
    note,
  ]
    .filter(Boolean)
    .join('\n');
}

/** A quotation, or for a confirmed order a proforma invoice. A quote that has changed since it was issued says that it is a draft. */
export function quotation(
  { order, company, languageCode, changes }: OrderPaper,
  isAsIssued: boolean,
): TableDocument {
  const say = wordsIn(languageCode);
  const { lines, stage, revision } = order;
  const totals = orderTotals(lines, order);
  const decimals = Math.max(...lines.map(({ currencyDigits }) => currencyDigits));
  const [only, other] = totals.amounts;
  const inCurrency = (title: string) => (only && !other ? `${title}, ${only.currency}` : title);
  const figure = (amount: string | null) => (amount === null ? null : Number(amount));

  const hasPhotos = lines.some(photoOf);
  const columns = inUse<SavedLine, ColumnOf<SavedLine>>(
    [
      ...(hasPhotos ? [{ title: say('photo'), width: 12, cell: () => null }] : []),
      { title: say('sku'), width: 21, cell: ({ sku }) => sku },
      { title: say('description'), width: 46, cell: ({ name }) => name },
      { title: say('quantity'), width: 9, decimals: 0, cell: ({ quantity }) => quantity },
      { title: say('unit'), width: 7, cell: ({ unit }) => unit },
      { title: say('currency'), width: 8, isOptional: true, cell: ({ currency }) => other && currency },
      {
        title: inCurrency(say('price')),
        width: 12,
        decimals: priceDecimals(
          lines.map(({ price }) => price),
          decimals,
        ),
        cell: ({ price }) => figure(price) ?? say('onRequest'),
      },
      { title: inCurrency(say('amount')), width: 14, decimals, cell: (line) => figure(lineTotal(line)) },
    ],
    lines,
  );
  const rows = lines.map((line): Row => ({
    kind: 'line',
    cells: columns.map(({ cell }) => cell(line) ?? null),
    photo: photoOf(line),
    detail: { column: hasPhotos ? 2 : 1, text: detailOf(line, say) },
  }));

  const isQuote = stage === 'quote';
  const listed =
    changes.length > MOST_CHANGES ? [...changes.slice(0, MOST_CHANGES - 1), null, changes.at(-1)] : changes;
  return {
    title:
      stage === 'cancelled'
        ? `${say('order')}: ${say('cancelled')}`
        : say(isQuote ? 'quotation' : 'proformaInvoice'),
    number:
      order.name +
      (isQuote && revision > 0 ? ` · ${isAsIssued ? `${say('revision')} ${revision}` : say('draft')}` : ''),
    isUpright: true,
    company: letterhead(company, say),
    fields: filled(say, [
      ['customer', customerBlock(order)],
      ['contact', contactsText(order)],
      ['date', formatCalendarDate(order.date)],
      ['validUntil', formatCalendarDate(order.validUntil ?? '')],
      ['reference', order.reference],
      ['tradeTerm', tradeTermText(order)],
    ]),
    columns: plainColumns(columns),
    rows: [...rows, ...sumRows(sumsOf(totals, order, say), columns)],
    notes: [],
    closing: [
      ...filled(say, [
        ['paymentTerms', order.paymentTerms],
        ['bankDetails', order.bankDetails],
        ['packing', loadText(lines.flatMap(goodsOf), say)],
        ['notes', order.notes],
      ]),
      ...(isQuote && changes.length > 0
        ? [
            {
              label: `${say('changesSince')} ${isAsIssued ? revision - 1 : revision}`,
              text: listed.map((change) => (change ? describeChange(change, say) : '…')).join('\n'),
            },
          ]
        : []),
    ],
    signatures:
      stage === 'cancelled'
        ? []
        : [company.name, order.terms.customer].map((party) => ({ party, label: say('signature') })),
  };
}
