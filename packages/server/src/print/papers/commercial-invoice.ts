import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatDay } from '@varia/core/platform/formats/dates.ts';
import { sumOfQuantities } from '@varia/core/platform/money/quantities.ts';
import { type PaperLanguage, PaperLanguageSchema } from '@varia/core/platform/papers/language.ts';
import { type Wording } from '@varia/core/platform/papers/words.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import type { Bill } from '@varia/core/trade/orders/bill.ts';
import { customerBlock } from '@varia/core/trade/orders/changes.ts';
import { sharesOf } from '@varia/core/trade/orders/fulfilment.ts';
import { incotermText } from '@varia/core/trade/orders/terms.ts';
import { inPaperLanguage } from '../../platform/languages/in-language.ts';
import type { PaperFacts } from '../../trade/documents/paper-facts.ts';
import type { InvoiceData } from '../../trade/invoices/compose.ts';
import type { Row, TableDocument } from '../documents/table-document.ts';
import { type Paper } from '../documents/write-document.ts';
import { amountInWords } from './amount-in-words.ts';
import {
  distinct,
  filled,
  inUse,
  letterhead,
  loadText,
  partsText,
  plainColumns,
  priceDecimals,
  remarksOf,
  shipmentFields,
  sumRows,
  sumsOf,
  type ColumnOf,
  type Sum,
} from './parts.ts';
import { type PaperStyle, styleOf } from './style.ts';
import { marksFor } from '../../trade/documents/usual-shipping.ts';

type Line = Bill['lines'][number] &
  Record<'buyerItem' | 'description' | 'remarks' | 'hsCode' | 'origin' | 'unit', string | undefined>;

function linesOf(order: Order, bill: Bill, list: PackingList, style: PaperStyle): Line[] {
  const { say } = style;
  const ordered = new Map(order.lines.map((line) => [line.lineId, line]));
  const packed = groupBy(
    list.lines.flatMap((line) => sharesOf(line).map(({ orderLineId }) => ({ ...line, orderLineId }))),
    ({ orderLineId }) => orderLineId,
  );
  return bill.lines.map((own) => {
    const line = ordered.get(own.lineId);
    const part = line?.parts?.find(({ id }) => id === own.partId);
    const goods = (packed.get(own.lineId) ?? []).filter(
      ({ variationId, sku }) => !part || variationId === part.id || sku === part.sku,
    );
    return {
      ...own,
      buyerItem: line?.parts && !part ? line.buyerItem : goods[0]?.buyerItem,
      description: part
        ? `${part.name} (${say('partOf')} ${line?.sku})`
        : `${line?.name}${line?.parts ? ` (${partsText(line)})` : ''}`,
      hsCode: distinct(goods.map(({ hsCode }) => hsCode)),
      origin: distinct(goods.map(({ origin }) => origin)),
      unit: (part ?? line)?.unit,
      remarks: line && remarksOf(line, style),
    };
  });
}

function sumsOfBill(order: Order, { currency, goods, discount, charges, total }: Bill, say: Wording): Sum[] {
  const totals = {
    goods: [{ currency, amount: goods }],
    amounts: [{ currency, amount: total }],
    discount: Number(discount) > 0 ? discount : null,
    charges: charges.filter(({ amount }) => Number(amount) > 0),
    unpriced: 0,
  };
  return sumsOf(totals, order, say);
}

/** What a packing list ships, at its orders' prices. With several orders, each has its own heading and sums. */
function commercialInvoice(data: InvoiceData, number: string | null, style: PaperStyle): TableDocument {
  const { company, currency } = data;
  const { say } = style;
  const list = style.list(data.list);
  const parts = data.parts.map(({ order, bill }) => ({ order: style.order(order), bill }));
  const sections = parts.map(({ order, bill }) => ({
    order,
    lines: linesOf(order, bill, list, style),
    sums: sumsOfBill(order, bill, say),
  }));
  const all = sections.flatMap(({ lines }) => lines);
  const decimals = parts[0]?.order.lines[0]?.currencyDigits ?? 2;
  const columns = inUse<Line, ColumnOf<Line>>(
    [
      { title: say('sku'), width: 21, cell: ({ sku }) => sku },
      { title: say('buyerItem'), width: 11, isOptional: true, cell: ({ buyerItem }) => buyerItem },
      { title: say('description'), width: 38, cell: ({ description }) => description },
      { title: say('hsCode'), width: 12, cell: ({ hsCode }) => hsCode },
      { title: say('origin'), width: 10, cell: ({ origin }) => origin },
      { title: say('quantity'), width: 9, decimals: 0, cell: ({ quantity }) => quantity },
      { title: say('unit'), width: 7, cell: ({ unit }) => unit },
      {
        title: `${say('price')}, ${currency}`,
        width: 12,
        decimals: priceDecimals(
          all.map(({ price }) => price),
          decimals,
        ),
        cell: ({ price }) => Number(price),
      },
      { title: `${say('amount')}, ${currency}`, width: 14, decimals, cell: ({ amount }) => Number(amount) },
    ],
    all,
  );

  const isGrouped = sections.length > 1;
  const rows = sections.flatMap(({ order, lines, sums }): Row[] => {
    const own = lines.map((line): Row => ({
      kind: 'line',
      cells: columns.map(({ cell }) => cell(line) ?? null),
      detail: {
        column: columns.findIndex(({ title }) => title === say('description')),
        text: line.remarks ?? '',
      },
    }));
    if (!isGrouped) return [...own, ...sumRows(sums, columns)];
    const heading = [order.reference && `${say('buyerOrder')} ${order.reference}`, order.name]
      .filter(Boolean)
      .join(' · ');
    const subtotals = sums.map((sum): Sum =>
      sum.kind === 'total'
        ? { ...sum, kind: 'subtotal', label: `${sum.label} ${order.reference || order.name}` }
        : sum,
    );
    return [{ kind: 'heading', cells: [heading] }, ...own, ...sumRows(subtotals, columns)];
  });
  const sum = (kind: Row['kind'], label: string, amount: number): Sum => ({ kind, label, amount, currency });
  const deposit = Number(data.deposit);
  const closing = [
    ...(isGrouped ? [sum('total', say('total'), Number(data.total))] : []),
    ...(deposit > 0
      ? [sum('subtotal', say('deposit'), -deposit), sum('total', say('balanceDue'), Number(data.balanceDue))]
      : []),
  ];
  const ofOrders = (textOf: (order: Order) => string) => distinct(parts.map(({ order }) => textOf(order)));
  const ofList = new Set(all.map(({ lineId }) => lineId));
  const goods = list.lines.flatMap((line) => {
    const quantity = sumOfQuantities(
      sharesOf(line).filter(({ orderLineId }) => ofList.has(orderLineId ?? 0)),
    );
    return quantity > 0 ? { ...line, quantity } : [];
  });

  return {
    title: say('commercialInvoice'),
    number: number ?? `${list.invoiceNumber || list.name} · ${say('draft')}`,
    isUpright: true,
    company: letterhead(company, say),
    fields: filled(say, [
      ['customer', [ofOrders(customerBlock), ...style.taxNumbers].join('\n')],
      ['consignee', list.consignee],
      ['notifyParty', list.notifyParty],
      ['date', formatDay(data.date)],
      ['order', ofOrders(({ name }) => name)],
      ['reference', ofOrders(({ reference }) => reference)],
      ['packingList', list.name],
      ['tradeTerm', ofOrders(incotermText)],
      ['letterOfCredit', ofOrders(({ letterOfCredit }) => letterOfCredit)],
      ['vessel', list.vessel],
      ['portOfLoading', list.portOfLoading],
      ['portOfDischarge', list.portOfDischarge],
      [
        'container',
        list.containers.map((container) => `${container.number} ${container.type}`.trim()).join('\n'),
      ],
    ]).concat(shipmentFields(list, say)),
    columns: plainColumns(columns),
    rows: [...rows, ...sumRows(closing, columns)],
    notes: [],
    closing: filled(say, [
      ['amountInWords', amountInWords(data.total, currency, style)],
      ['paymentTerms', ofOrders(({ paymentTerms }) => paymentTerms)],
      ['bankDetails', ofOrders(({ bankDetails }) => bankDetails)],
      ['packing', loadText(goods, style)],
      ['shippingMarks', marksFor(list, goods)],
      ['notes', ofOrders(({ notes }) => notes)],
      ['clauses', ofOrders(({ clauses }) => clauses)],
    ]),
    signatures: [{ party: company.name, label: say('signature') }],
  };
}

/** A draft without a number. */
export function invoiceIn(
  data: InvoiceData,
  number: string | null,
  asked?: PaperLanguage,
): Pick<Paper, 'table' | 'language'> {
  const style = styleOf(data, asked);
  return {
    table: inPaperLanguage(style.language, () => commercialInvoice(data, number, style)),
    language: style.language,
  };
}

export type FrozenInvoice = Paper & {
  translations?: Partial<Record<PaperLanguage, TableDocument>>;
  facts?: PaperFacts;
};

/** It is worded in every language at once, so that none of them can change afterwards. */
export async function frozenInvoice(data: InvoiceData, number: string): Promise<Omit<FrozenInvoice, 'logo'>> {
  const translations: FrozenInvoice['translations'] = {};
  for (const language of PaperLanguageSchema.options) {
    // A long invoice takes a tenth of a second in each.
    await nextTurn();
    translations[language] = invoiceIn(data, number, language).table;
  }
  await nextTurn();
  return { ...invoiceIn(data, number), translations, facts: data.facts };
}
