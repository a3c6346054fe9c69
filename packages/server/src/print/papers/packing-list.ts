import type { PackingTotals } from '@varia/core/catalogue/packing/packing.ts';
import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import { formatDay } from '@varia/core/platform/formats/dates.ts';
import { formatQuantities, formatSides } from '@varia/core/platform/formats/numbers.ts';
import type { Wording } from '@varia/core/platform/papers/words.ts';
import { layOut, type PackingRow, whatIsMissing } from '@varia/core/trade/shipping/packing-list.ts';
import type { Row, TableDocument } from '../documents/table-document.ts';
import { type Shipment } from './load-shipment.ts';
import {
  distinct,
  filled,
  inUse,
  letterhead,
  plainColumns,
  remarksOf,
  shipmentFields,
  type ColumnOf,
} from './parts.ts';
import { inPounds, sidesInInches } from './style.ts';
import { marksFor } from '../../trade/documents/usual-shipping.ts';

type Line = PackingList['lines'][number];
type PackingColumn = ColumnOf<PackingRow<Line>> & {
  total?: Exclude<keyof PackingTotals, 'byUnit'>;
  isInPounds?: boolean;
};

export function descriptionOf({ line, run }: PackingRow<Line>, say: Wording): string {
  const cartons = line.packing?.cartons ?? [];
  const part =
    run &&
    cartons.length > 1 &&
    `${say('cartonInText')} ${cartons.indexOf(run.carton) + 1} ${say('of')} ${cartons.length}${run.carton.label && `: ${run.carton.label}`}`;
  const remarks = [
    part,
    line.bundle && `${say('partOf')} ${line.bundle}`,
    whatIsMissing(line)?.toUpperCase(),
  ].filter(Boolean);
  return line.name + (remarks.length > 0 ? ` (${remarks.join('; ')})` : '');
}

const poundColumn = (title: string, total: 'netWeightKg' | 'grossWeightKg'): PackingColumn => ({
  title,
  total,
  width: 11,
  decimals: 2,
  isMeasure: true,
  isInPounds: true,
  cell: ({ run }) => (typeof run?.[total] === 'number' ? inPounds(run[total]) : null),
});

const imperialColumns = (say: Wording): PackingColumn[] => [
  poundColumn(say('netKg').replace('kg', 'lb'), 'netWeightKg'),
  poundColumn(say('grossKg').replace('kg', 'lb'), 'grossWeightKg'),
  {
    title: say('cartonSize').replace('cm', 'in'),
    width: 17,
    cell: ({ run }) => run && sidesInInches(run.carton),
  },
];

const packingColumns = (say: Wording): PackingColumn[] => [
  {
    title: say('cartonNumber'),
    width: 11,
    cell: ({ run }) => run && (run.to > run.from ? `${run.from}–${run.to}` : String(run.from)),
  },
  { title: say('buyerOrder'), width: 11, isOptional: true, cell: ({ line }) => line.buyerOrder },
  { title: say('buyerItem'), width: 11, isOptional: true, cell: ({ line }) => line.buyerItem },
  { title: say('sku'), width: 21, cell: ({ line }) => line.sku },
  { title: say('description'), width: 34, cell: (row) => descriptionOf(row, say) },
  { title: say('hsCode'), width: 10, cell: ({ line }) => line.hsCode },
  { title: say('origin'), width: 10, isOptional: true, cell: ({ line }) => line.origin },
  { title: say('piecesPerCarton'), width: 7, decimals: 0, cell: ({ run }) => run?.piecesPerCarton },
  { title: say('cartons'), width: 8, decimals: 0, total: 'cartons', cell: ({ run }) => run?.cartons },
  {
    title: say('quantity'),
    width: 9,
    decimals: 0,
    total: 'quantity',
    cell: ({ line, run }) => (run ? run.quantity || null : line.quantity),
  },
  { title: say('unit'), width: 6, cell: ({ line, run }) => (run?.quantity === 0 ? null : line.unit) },
  {
    title: `${say('netKg')} ${say('perCarton')}`,
    width: 8,
    decimals: 2,
    isMeasure: true,
    cell: ({ run }) => run?.netPerCartonKg,
  },
  {
    title: `${say('grossKg')} ${say('perCarton')}`,
    width: 9,
    decimals: 2,
    isMeasure: true,
    cell: ({ run }) => run?.grossPerCartonKg,
  },
  {
    title: say('netKg'),
    width: 11,
    decimals: 2,
    isMeasure: true,
    total: 'netWeightKg',
    cell: ({ run }) => run?.netWeightKg,
  },
  {
    title: say('grossKg'),
    width: 11,
    decimals: 2,
    isMeasure: true,
    total: 'grossWeightKg',
    cell: ({ run }) => run?.grossWeightKg,
  },
  {
    title: say('cartonSize'),
    width: 17,
    cell: ({ run }) => run && formatSides(run.carton),
  },
  { title: 'CBM', width: 9, decimals: 3, isMeasure: true, total: 'cbm', cell: ({ run }) => run?.cbm },
];

export function packingListDocument({ list, orders, company, style }: Shipment): TableDocument {
  const { say } = style;
  const remarks = new Map(
    orders.flatMap(({ lines }) => lines).map((line) => [line.lineId, remarksOf(line, style)]),
  );
  const { sections, totals } = layOut(list.lines, list.containers);
  const allRows = sections.flatMap(({ rows }) => rows);
  const columns = inUse(
    [...packingColumns(say), ...(style.usesImperial ? imperialColumns(say) : [])],
    allRows,
  );
  const sumRow = (kind: Row['kind'], label: string, sums: PackingTotals): Row => ({
    kind,
    cells: columns.map(({ total, isInPounds }, index) =>
      index === 0
        ? label +
          (sums.incomplete > 0 ? ` (${say('incomplete')})` : '') +
          (sums.byUnit.length > 1 ? `: ${formatQuantities(sums.byUnit)}` : '')
        : total
          ? isInPounds
            ? inPounds(sums[total] ?? 0)
            : sums[total]
          : null,
    ),
  });

  const rows = sections.flatMap(({ container, rows: own, totals: subtotals }, place): Row[] => {
    const lines = own.map((row): Row => ({
      kind: 'line',
      cells: columns.map(({ cell }) => cell(row) ?? null),
      detail: {
        column: columns.findIndex(({ title }) => title === say('description')),
        text: (row.isFirst && remarks.get(row.line.orderLineId ?? 0)) || '',
      },
    }));
    if (list.containers.length === 0) return lines;
    const name = container
      ? [
          `${say('container')} ${container.number || place + 1}`,
          container.type,
          container.seal && `${say('seal')} ${container.seal}`,
        ]
          .filter(Boolean)
          .join(' · ')
      : say('inNoContainer');
    return [
      { kind: 'heading', cells: [name] },
      ...lines,
      ...(sections.length > 1
        ? [
            sumRow(
              'subtotal',
              container ? `${say('subtotal')} ${container.number || place + 1}` : say('subtotal'),
              subtotals,
            ),
          ]
        : []),
    ];
  });
  return {
    title: say('packingList'),
    number: list.name + (list.isCancelled ? ` · ${say('cancelled')}` : ''),
    company: letterhead(company, say),
    fields: filled(say, [
      ['shipper', list.shipper],
      ['consignee', list.consignee],
      ['notifyParty', list.notifyParty],
      ['shippingMarks', marksFor(list, list.lines)],
      ['date', formatDay(list.date)],
      ['invoiceNumber', list.invoices.map(({ number }) => number).join('\n') || list.invoiceNumber],
      ['portOfLoading', list.portOfLoading],
      ['portOfDischarge', list.portOfDischarge],
      ['vessel', list.vessel],
    ]).concat(shipmentFields(list, say)),
    closing: filled(say, [['notes', distinct(orders.map(({ notes }) => notes))]]),
    signatures: [{ party: company.name, label: say('signature') }],
    columns: plainColumns(columns),
    rows: [...rows, sumRow('total', say('total'), totals)],
    notes: totals.incomplete > 0 ? [say('incompleteTotals')] : [],
  };
}
