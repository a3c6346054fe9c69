import type { PackingTotals } from '@varia/core/catalogue/packing/packing.ts';
import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import type { Company } from '@varia/core/contract/packing.ts';
import { formatCalendarDate } from '@varia/core/platform/formats/dates.ts';
import { formatCount, formatQuantities } from '@varia/core/platform/formats/numbers.ts';
import type { Wording } from '@varia/core/platform/papers/words.ts';
import { layOut, type PackingRow, whatIsMissing } from '@varia/core/trade/shipping/packing-list.ts';
import type { Row, TableDocument } from '../documents/table-document.ts';
import { type ColumnOf, filled, inUse, letterhead, plainColumns } from './parts.ts';

type Line = PackingList['lines'][number];
type PackingColumn = ColumnOf<PackingRow<Line>> & { total?: Exclude<keyof PackingTotals, 'byUnit'> };

export function descriptionOf({ line, run }: PackingRow<Line>, say: Wording): string {
  const cartons = line.packing?.cartons ?? [];
  const part =
    run &&
    cartons.length > 1 &&
    `${say('carton').toLowerCase()} ${cartons.indexOf(run.carton) + 1} ${say('of')} ${cartons.length}${run.carton.label && `: ${run.carton.label}`}`;
  const remarks = [
    part,
    line.bundle && `${say('partOf')} ${line.bundle}`,
    whatIsMissing(line)?.toUpperCase(),
  ].filter(Boolean);
  return line.name + (remarks.length > 0 ? ` (${remarks.join('; ')})` : '');
}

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
    cell: ({ run }) => run && `${run.carton.lengthCm} × ${run.carton.widthCm} × ${run.carton.heightCm}`,
  },
  { title: 'CBM', width: 9, decimals: 3, isMeasure: true, total: 'cbm', cell: ({ run }) => run?.cbm },
];

export function packingListDocument(list: PackingList, company: Company, say: Wording): TableDocument {
  const { sections, totals } = layOut(list.lines, list.containers);
  const allRows = sections.flatMap(({ rows }) => rows);
  const columns = inUse(packingColumns(say), allRows);
  const sumRow = (kind: Row['kind'], label: string, sums: PackingTotals): Row => ({
    kind,
    cells: columns.map(({ total }, index) =>
      index === 0
        ? label +
          (sums.incomplete > 0 ? ` (${say('incomplete')})` : '') +
          (sums.byUnit.length > 1 ? `: ${formatQuantities(sums.byUnit)}` : '')
        : total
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
    number: list.name,
    company: letterhead(company, say),
    fields: filled(say, [
      ['shipper', list.shipper],
      ['consignee', list.consignee],
      ['notifyParty', list.notifyParty],
      ['shippingMarks', list.shippingMarks],
      ['date', formatCalendarDate(list.date)],
      ['invoiceNumber', list.invoiceNumber],
      ['portOfLoading', list.portOfLoading],
      ['portOfDischarge', list.portOfDischarge],
      ['vessel', list.vessel],
    ]),
    signatures: [{ party: company.name, label: say('signature') }],
    columns: plainColumns(columns),
    rows: [...rows, sumRow('total', say('total'), totals)],
    notes:
      totals.incomplete > 0
        ? [
            `The totals are incomplete: they leave out what is not known of ${formatCount(totals.incomplete, 'line')}.`,
          ]
        : [],
  };
}
