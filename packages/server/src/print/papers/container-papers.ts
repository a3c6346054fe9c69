import type { PackingTotals } from '@varia/core/catalogue/packing/packing.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatDay } from '@varia/core/platform/formats/dates.ts';
import { formatQuantities } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { incotermText, isFreightPrepaid } from '@varia/core/trade/orders/terms.ts';
import { layOut } from '@varia/core/trade/shipping/packing-list.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { Column, Row, TableDocument } from '../documents/table-document.ts';
import type { Shipment } from './load-shipment.ts';
import { distinct, filled, letterhead, shipmentFields } from './parts.ts';
import { marksFor } from '../../trade/documents/usual-shipping.ts';

/* The papers for the forwarder, which have a row for each container. A figure that is not wholly known is left empty. */

const weightColumn = (title: string): Column => ({ title, width: 13, decimals: 2, isMeasure: true });
const known = ({ incomplete }: PackingTotals, figure: number) => (incomplete > 0 ? null : figure);
const ifPacked = (lines: { packing: unknown }[], figure: number) =>
  lines.every(({ packing }) => packing) ? figure : null;

export function headOf(title: string, { list, company, style: { say } }: Shipment) {
  return {
    title,
    number: list.name + (list.isCancelled ? ` · ${say('cancelled')}` : ''),
    isUpright: true,
    company: letterhead(company, say),
    signatures: [{ party: company.name, label: say('signature') }],
  };
}

const voyageFields = ({ list, style: { say } }: Shipment) => [
  ...filled(say, [
    ['date', formatDay(list.date)],
    ['vessel', list.vessel],
    ['portOfLoading', list.portOfLoading],
    ['portOfDischarge', list.portOfDischarge],
  ]),
  ...shipmentFields(list, say),
];

/** What the carrier needs to draw up the bill of lading. */
export function shippingInstruction(shipment: Shipment): TableDocument {
  const {
    list,
    orders,
    style: { say, taxNumbers, usesImperial, weight },
  } = shipment;
  const { sections, totals } = layOut(list.lines, list.containers);
  const figures = (own: PackingTotals, lines: typeof list.lines) => [
    ifPacked(lines, own.cartons),
    known(own, own.netWeightKg),
    known(own, own.grossWeightKg),
    ifPacked(lines, own.cbm),
  ];
  const rows = sections.flatMap(({ container, rows: packed, totals: own }, place): Row[] => {
    const lines = packed.filter(({ isFirst }) => isFirst).map(({ line }) => line);
    const goods = [...groupBy(lines, ({ hsCode }) => hsCode)].map(([hsCode, alike]) => {
      const names = [...new Set(alike.map(({ name }) => name))];
      const named = names.slice(0, 3).join('; ') + (names.length > 3 ? '; …' : '');
      return [formatQuantities(alike), named, hsCode && `${say('hsCode')} ${hsCode}`]
        .filter(Boolean)
        .join(' · ');
    });
    const where = container
      ? [`${container.number || `${place + 1} ·`} ${container.type}`, container.seal]
      : [say('inNoContainer'), ''];
    return [
      { kind: 'line', cells: [...where, goods[0] ?? '', ...figures(own, lines)] },
      ...goods
        .slice(1)
        .map((text): Row => ({ kind: 'line', cells: [null, null, text, null, null, null, null] })),
    ];
  });
  const freight = orders
    .map(({ tradeTerm }) => isFreightPrepaid(tradeTerm))
    .map((isPrepaid) => (isPrepaid === undefined ? '' : say(isPrepaid ? 'prepaid' : 'collect')));
  return {
    ...headOf(say('shippingInstruction'), shipment),
    fields: [
      ...filled(say, [
        ['shipper', list.shipper],
        ['consignee', list.consignee],
        ['notifyParty', list.notifyParty],
        ['customer', taxNumbers.length > 0 ? [orders[0]?.customerName ?? '', ...taxNumbers].join('\n') : ''],
      ]),
      ...voyageFields(shipment),
      ...filled(say, [
        ['tradeTerm', distinct(orders.map(incotermText))],
        ['freight', distinct(freight)],
        ['reference', distinct(orders.map(({ reference }) => reference))],
        ['invoiceNumber', distinct(list.invoices.map(({ number }) => number)) || list.invoiceNumber],
        ['letterOfCredit', distinct(orders.map(({ letterOfCredit }) => letterOfCredit))],
      ]),
    ],
    columns: [
      { title: say('container'), width: 20 },
      { title: say('seal'), width: 11 },
      { title: say('description'), width: 48 },
      { title: say('cartons'), width: 9, decimals: 0 },
      weightColumn(say('netKg')),
      weightColumn(say('grossKg')),
      { title: 'CBM', width: 9, decimals: 3, isMeasure: true },
    ],
    rows: [...rows, { kind: 'total', cells: [say('total'), null, null, ...figures(totals, list.lines)] }],
    notes: totals.incomplete > 0 ? [say('incompleteTotals')] : [],
    closing: filled(say, [
      ['grossWeight', usesImperial && totals.incomplete === 0 ? weight(totals.grossWeightKg) : ''],
      ['shippingMarks', marksFor(list, list.lines)],
      ['notes', distinct(orders.map(({ notes }) => notes))],
    ]),
  };
}

/** Each container's gross mass, as the sum of its cargo, its dunnage and its tare. */
export function vgmWorksheet(shipment: Shipment): TableDocument {
  const {
    list,
    style: { say },
  } = shipment;
  const { sections } = layOut(list.lines, list.containers);
  if (sections.some(({ container }) => !container))
    throw conflict(
      'no_container',
      t('Put every line of {name} into a container first.', { name: list.name }),
    );
  const rows = sections.map(({ container, totals, rows: packed }, place): Row => {
    const weights = [
      known(totals, totals.grossWeightKg),
      container?.dunnageKg ?? null,
      container?.tareKg ?? null,
    ];
    const mass = weights.reduce((sum, weight) => (sum === null || weight === null ? null : sum + weight));
    return {
      kind: 'line',
      cells: [
        container?.number || String(place + 1),
        container?.type ?? '',
        container?.seal ?? '',
        ifPacked(
          packed.map(({ line }) => line),
          totals.cartons,
        ),
        ...weights,
        mass,
      ],
    };
  });
  return {
    ...headOf(say('vgm'), shipment),
    fields: [...filled(say, [['shipper', list.shipper]]), ...voyageFields(shipment)],
    columns: [
      { title: say('container'), width: 16 },
      { title: say('containerType'), width: 8 },
      { title: say('seal'), width: 11 },
      { title: say('cartons'), width: 9, decimals: 0 },
      ...(['cargo', 'dunnage', 'containerTare', 'grossMass'] as const).map((word) =>
        weightColumn(`${say(word)}, kg`),
      ),
    ],
    rows,
    notes: [
      say('vgmIsCalculated'),
      ...(rows.some(({ cells }) => cells.at(-1) === null) ? [say('vgmIsIncomplete')] : []),
    ],
  };
}
