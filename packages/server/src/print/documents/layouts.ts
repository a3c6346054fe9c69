import type { Company } from '@varia/core/api/endpoints/packing.ts';
import { formatCalendarDate } from '@varia/core/formats/dates.ts';
import { formatCount, formatQuantities } from '@varia/core/formats/numbers.ts';
import { lineTotal, totalsOf } from '@varia/core/pricing/money.ts';
import { layOut, whatIsMissing, type PackingRow } from '@varia/core/trade/packing-list.ts';
import { goodsOf, packingTotals, type PackingTotals } from '@varia/core/trade/packing.ts';
import type { Order, PackingList } from '../../trade/documents/kinds.ts';
import type { Column, Row, TableDocument } from './table-document.ts';

function letterhead({ name, address, phone, email, website, taxNumber }: Company): TableDocument['company'] {
  return {
    name,
    details: [address.replaceAll('\n', ', '), phone, email, website, taxNumber && `Tax no. ${taxNumber}`]
      .filter(Boolean)
      .join(' · '),
  };
}

const filled = (fields: Record<string, string>) =>
  Object.entries(fields).flatMap(([label, text]) => (text ? { label, text } : []));

type Line = PackingList['lines'][number];
type PackingColumn = Column & {
  cell: (row: PackingRow<Line>) => Row['cells'][number] | undefined;
  total?: Exclude<keyof PackingTotals, 'byUnit'>;
  isOptional?: boolean;
};

function descriptionOf({ line, run }: PackingRow<Line>): string {
  const cartons = line.packing?.cartons ?? [];
  const part =
    run &&
    cartons.length > 1 &&
    `carton ${cartons.indexOf(run.carton) + 1} of ${cartons.length}${run.carton.label && `: ${run.carton.label}`}`;
  const remarks = [part, line.bundle && `part of ${line.bundle}`, whatIsMissing(line)?.toUpperCase()].filter(
    Boolean,
  );
  return line.name + (remarks.length > 0 ? ` (${remarks.join('; ')})` : '');
}

const packingColumns: PackingColumn[] = [
  {
    title: 'Carton no.',
    width: 11,
    cell: ({ run }) => run && (run.to > run.from ? `${run.from}–${run.to}` : String(run.from)),
  },
  { title: 'Buyer’s order', width: 11, isOptional: true, cell: ({ line }) => line.buyerOrder },
  { title: 'Buyer’s item', width: 11, isOptional: true, cell: ({ line }) => line.buyerItem },
  { title: 'SKU', width: 21, cell: ({ line }) => line.sku },
  { title: 'Description', width: 34, cell: descriptionOf },
  { title: 'HS code', width: 10, cell: ({ line }) => line.hsCode },
  { title: 'Pcs / carton', width: 7, decimals: 0, cell: ({ run }) => run?.piecesPerCarton },
  { title: 'Cartons', width: 8, decimals: 0, total: 'cartons', cell: ({ run }) => run?.cartons },
  {
    title: 'Quantity',
    width: 9,
    decimals: 0,
    total: 'quantity',
    cell: ({ line, run }) => (run ? run.quantity || null : line.quantity),
  },
  { title: 'Unit', width: 6, cell: ({ line, run }) => (run?.quantity === 0 ? null : line.unit) },
  {
    title: 'Net kg / carton',
    width: 8,
    decimals: 2,
    isMeasure: true,
    cell: ({ run }) => run?.netPerCartonKg,
  },
  {
    title: 'Gross kg / carton',
    width: 9,
    decimals: 2,
    isMeasure: true,
    cell: ({ run }) => run?.grossPerCartonKg,
  },
  {
    title: 'Net kg',
    width: 11,
    decimals: 2,
    isMeasure: true,
    total: 'netWeightKg',
    cell: ({ run }) => run?.netWeightKg,
  },
  {
    title: 'Gross kg',
    width: 11,
    decimals: 2,
    isMeasure: true,
    total: 'grossWeightKg',
    cell: ({ run }) => run?.grossWeightKg,
  },
  {
    title: 'Carton size, cm',
    width: 17,
    cell: ({ run }) => run && `${run.carton.lengthCm} × ${run.carton.widthCm} × ${run.carton.heightCm}`,
  },
  { title: 'CBM', width: 9, decimals: 3, isMeasure: true, total: 'cbm', cell: ({ run }) => run?.cbm },
];

export function packingListDocument(list: PackingList, company: Company): TableDocument {
  const { sections, totals } = layOut(list.lines, list.containers);
  const allRows = sections.flatMap(({ rows }) => rows);
  const columns = packingColumns.filter(({ isOptional, cell }) => !isOptional || allRows.some(cell));
  const sumRow = (kind: Row['kind'], label: string, sums: PackingTotals): Row => ({
    kind,
    cells: columns.map(({ total }, index) =>
      index === 0
        ? label +
          (sums.incomplete > 0 ? ' (incomplete)' : '') +
          (sums.byUnit.length > 1 ? `: ${formatQuantities(sums.byUnit)}` : '')
        : total && !(total === 'quantity' && sums.byUnit.length > 1)
          ? sums[total]
          : null,
    ),
  });

  const rows = sections.flatMap(({ container, rows: own, totals: subtotals }, place): Row[] => {
    const lines = own.map((row): Row => ({
      kind: 'line',
      cells: columns.map(({ cell }) => cell(row) ?? null),
    }));
    if (list.containers.length === 0) return lines;
    const name = container
      ? [
          `Container ${container.number || place + 1}`,
          container.type,
          container.seal && `Seal ${container.seal}`,
        ]
          .filter(Boolean)
          .join(' · ')
      : 'In no container';
    return [
      { kind: 'heading', cells: [name] },
      ...lines,
      ...(sections.length > 1
        ? [
            sumRow(
              'subtotal',
              container ? `Subtotal ${container.number || place + 1}` : 'Subtotal',
              subtotals,
            ),
          ]
        : []),
    ];
  });
  return {
    title: 'Packing list',
    number: list.name,
    company: letterhead(company),
    fields: filled({
      Shipper: list.shipper,
      Consignee: list.consignee,
      'Notify party': list.notifyParty,
      'Shipping marks': list.shippingMarks,
      Date: formatCalendarDate(list.date),
      'Invoice no.': list.invoiceNumber,
      'Port of loading': list.portOfLoading,
      'Port of discharge': list.portOfDischarge,
    }),
    columns: columns.map(({ title, width, decimals, isMeasure }) => ({ title, width, decimals, isMeasure })),
    rows: [...rows, sumRow('total', 'Total', totals)],
    notes:
      totals.incomplete > 0
        ? [
            `The totals are incomplete: they leave out what is not known of ${formatCount(totals.incomplete, 'line')}.`,
          ]
        : [],
  };
}

/** Empty rather than too low. */
function packingCells(lines: Order['lines']): Row['cells'] {
  const { cartons, cbm, grossWeightKg, incomplete } = packingTotals(lines.flatMap(goodsOf));
  const figures = [cartons, cbm, grossWeightKg];
  // Earlier versions stored lines with 0 pieces to a carton.
  return incomplete === 0 && figures.every(Number.isFinite) ? figures : [null, null, null];
}

export function orderDocument(
  { name, date, reference, notes, terms, lines }: Order,
  company: Company,
): TableDocument {
  const { amounts, unpriced } = totalsOf(lines);
  const decimals = Math.max(...lines.map(({ currencyDigits }) => currencyDigits));
  const rows = lines.map((line): Row => {
    const parts = line.parts?.map((part) => `${part.quantity} × ${part.sku}`).join(', ');

    const money = [line.price, lineTotal(line)].map((amount) => (amount === null ? null : Number(amount)));
    return {
      kind: 'line',
      cells: [
        line.sku,
        line.erpId,
        line.name + (parts ? ` (${parts})` : ''),
        line.quantity,
        line.unit,
        ...money,
        line.currency,
        ...packingCells([line]),
      ],
    };
  });
  return {
    title: 'Order',
    number: name,
    company: letterhead(company),
    fields: filled({
      Customer: [terms.customer, terms.address].filter(Boolean).join('\n'),
      Date: formatCalendarDate(date),
      'Customer’s reference': reference,
      Notes: notes,
    }),
    columns: [
      { title: 'SKU', width: 22 },
      { title: 'ERP id', width: 10 },
      { title: 'Description', width: 46 },
      { title: 'Quantity', width: 10, decimals: 0 },
      { title: 'Unit', width: 7 },
      {
        title: 'Price',
        width: 12,
        decimals: Math.max(decimals, ...lines.map(({ price }) => price?.split('.')[1]?.length ?? 0)),
      },
      { title: 'Amount', width: 14, decimals },
      { title: 'Currency', width: 10 },
      { title: 'Cartons', width: 9, decimals: 0 },
      { title: 'CBM', width: 9, decimals: 3, isMeasure: true },
      { title: 'Gross kg', width: 11, decimals: 2, isMeasure: true },
    ],
    rows: [
      ...rows,
      ...amounts.map(({ amount, currency }): Row => ({
        kind: 'total',
        cells: [
          unpriced > 0 ? 'Total (incomplete)' : 'Total',
          null,
          null,
          null,
          null,
          null,
          Number(amount),
          currency,
          ...packingCells(lines.filter((line) => line.currency === currency)),
        ],
      })),
    ],
    notes: unpriced > 0 ? [`The total leaves out ${formatCount(unpriced, 'line')} without a price.`] : [],
  };
}
