import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import type { Company } from '@varia/core/contract/packing.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Wording } from '@varia/core/platform/papers/words.ts';
import { tradeTermText } from '@varia/core/trade/orders/changes.ts';
import { type InvoiceLine, invoiceOf } from '@varia/core/trade/orders/invoice.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { conflict, someOf } from '../../platform/errors/refusals.ts';
import { loadDocument } from '../../trade/documents/store.ts';
import { orderKind } from '../../trade/orders/order-kind.ts';
import { loadShipments } from '../../trade/orders/shipments.ts';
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

async function loadInvoice(queries: Queries, list: PackingList) {
  if (list.orderId === null)
    throw conflict(
      'no_order',
      t('{name} names no order, so it has no prices. Choose its order, and save it.', { name: list.name }),
    );
  const order = await loadDocument(queries, orderKind, list.orderId);
  const earlier = (await loadShipments(queries, order.id)).filter(({ id }) => id < list.id);
  const invoice = invoiceOf(
    order,
    [...earlier, list].map(({ lines }) => lines),
  );
  if ('unpriced' in invoice)
    throw conflict(
      'no_price',
      t('{name} has no price for {names}. Price it there, or take it off {packingList}.', {
        name: order.name,
        names: someOf(invoice.unpriced),
        packingList: list.name,
      }),
    );
  return { order, ...invoice };
}

/** What a packing list ships, at its order's prices and with its share of the discount and the charges. */
export async function commercialInvoice(
  queries: Queries,
  list: PackingList,
  company: Company,
  say: Wording,
): Promise<TableDocument> {
  const { order, lines, totals } = await loadInvoice(queries, list);
  const withId = new Map(list.lines.map((line) => [line.variationId, line]));
  const withSku = new Map(list.lines.map((line) => [line.sku, line]));
  const shipped = ({ line, part }: InvoiceLine) =>
    (part ? [part] : (line.parts ?? [line])).flatMap(
      ({ id, sku }) => withId.get(id) ?? withSku.get(sku) ?? [],
    );
  const each = (field: 'hsCode' | 'origin') => (line: InvoiceLine) =>
    [...new Set(shipped(line).flatMap((goods) => goods[field] || []))].join('\n');
  const decimals = Math.max(0, ...lines.map(({ line }) => line.currencyDigits));
  const [only, other] = totals.amounts;
  const inCurrency = (title: string) => (only && !other ? `${title}, ${only.currency}` : title);

  const columns = inUse<InvoiceLine, ColumnOf<InvoiceLine>>(
    [
      { title: say('sku'), width: 21, cell: ({ line, part }) => (part ?? line).sku },
      {
        title: say('buyerItem'),
        width: 11,
        isOptional: true,
        cell: (own) => (own.line.parts && !own.part ? own.line.buyerItem : shipped(own)[0]?.buyerItem),
      },
      {
        title: say('description'),
        width: 38,
        cell: ({ line, part }) =>
          part
            ? `${part.name} (${say('partOf')} ${line.sku})`
            : line.name + (line.parts ? ` (${partsText(line)})` : ''),
      },
      { title: say('hsCode'), width: 12, cell: each('hsCode') },
      { title: say('origin'), width: 10, cell: each('origin') },
      { title: say('quantity'), width: 9, decimals: 0, cell: ({ quantity }) => quantity },
      { title: say('unit'), width: 7, cell: ({ line, part }) => (part ?? line).unit },
      { title: say('currency'), width: 8, isOptional: true, cell: ({ line }) => other && line.currency },
      {
        title: inCurrency(say('price')),
        width: 12,
        decimals: priceDecimals(
          lines.map(({ price }) => price),
          decimals,
        ),
        cell: ({ price }) => Number(price),
      },
      { title: inCurrency(say('amount')), width: 14, decimals, cell: ({ amount }) => Number(amount) },
    ],
    lines,
  );

  return {
    title: say('commercialInvoice'),
    number: list.invoiceNumber || list.name,
    isUpright: true,
    company: letterhead(company, say),
    fields: filled(say, [
      ['customer', customerBlock(order)],
      ['consignee', list.consignee],
      ['notifyParty', list.notifyParty],
      ['date', formatCalendarDate(list.date)],
      ['order', order.name],
      ['reference', order.reference],
      ['packingList', list.name],
      ['tradeTerm', tradeTermText(order)],
      ['vessel', list.vessel],
      ['portOfLoading', list.portOfLoading],
      ['portOfDischarge', list.portOfDischarge],
      ['container', list.containers.map(({ number, type }) => `${number} ${type}`.trim()).join('\n')],
    ]),
    columns: plainColumns(columns),
    rows: [
      ...lines.map((line): Row => ({ kind: 'line', cells: columns.map(({ cell }) => cell(line) ?? null) })),
      ...sumRows(sumsOf(totals, order, say), columns),
    ],
    notes: [],
    closing: filled(say, [
      ['paymentTerms', order.paymentTerms],
      ['bankDetails', order.bankDetails],
      ['packing', loadText(list.lines, say)],
      ['shippingMarks', list.shippingMarks],
    ]),
    signatures: [{ party: company.name, label: say('signature') }],
  };
}
