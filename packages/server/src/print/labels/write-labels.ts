import { packingTotals } from '@varia/core/catalogue/packing/packing.ts';
import { exportLabels } from '@varia/core/contract/exports.ts';
import { downloadPackingList, type PackingList } from '@varia/core/contract/packing-lists.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatNumber, formatQuantities } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { gtinOf, isSameBarcode } from '@varia/core/platform/search/barcode.ts';
import { fitsCartonLabel, usualSheets } from '@varia/core/print/label-sheets.ts';
import { layOut } from '@varia/core/trade/shipping/packing-list.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import { selectedIds } from '../../catalogue/products/selection.ts';
import { packingOf } from '../../catalogue/stored/variations.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import { byId } from '../../platform/db/rows.ts';
import { type Tables } from '../../platform/db/tables.ts';
import { conflict, invalidInput, someOf } from '../../platform/errors/refusals.ts';
import type { MadeFile } from '../../platform/files/made-file.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { inPaperLanguage } from '../../platform/languages/in-language.ts';
import { loadShipment } from '../papers/load-shipment.ts';
import { descriptionOf } from '../papers/packing-list.ts';
import { type PaperStyle } from '../papers/style.ts';
import { cartonSymbol, plainSymbol, productSymbol } from './barcode.ts';
import { type LabelKind, labelPdf } from './label-pdf.ts';
import { marksFor } from '../../trade/documents/usual-shipping.ts';

/** So many labels of one kind, one after the other. */
interface Run {
  kind: LabelKind;
  count: number;
}
type Line = PackingList['lines'][number];

const productLabel = (sku: string, name: string, barcode: string | null | undefined): LabelKind => ({
  marks: '',
  sku,
  name,
  facts: [],
  code: barcode || sku,
  symbol: productSymbol,
});

type Codes = Pick<Tables['variation'], 'barcode' | 'cartonGtin' | 'packing'> | undefined;

/** A carton's GTIN stands for one full carton as the catalogue packs it. Any other has its SKU, and never what a till would take for one piece. */
function cartonCode(
  { sku, packing }: Line,
  pieces: number,
  today: Codes,
): Pick<LabelKind, 'code' | 'symbol'> {
  const isUsual = today && packing?.cartons.length === 1 && pieces === packingOf(today)?.piecesPerCarton;
  if (isUsual && today.cartonGtin && !isSameBarcode(today.barcode, today.cartonGtin))
    return { code: today.cartonGtin, symbol: cartonSymbol };
  return {
    code: gtinOf(sku) !== null || isSameBarcode(today?.barcode ?? null, sku) ? `CTN ${sku}` : sku,
    symbol: plainSymbol,
  };
}

function cartonRuns(list: PackingList, codesOf: (line: Line) => Codes, style: PaperStyle): Run[] {
  const { say } = style;
  const unpacked = list.lines.filter(({ packing }) => !packing).map(({ sku }) => sku);
  if (unpacked.length > 0)
    throw conflict(
      'no_packing',
      t('The cartons cannot be numbered while {names} has no packing data. Mend it in the list first.', {
        names: someOf(unpacked),
      }),
    );
  const kilograms = (weight: number | null) => (weight === null ? '' : style.weight(weight));
  return layOut(list.lines, list.containers).sections.flatMap(({ container, rows }, place) =>
    rows.flatMap((row) => {
      const { line, run } = row;
      if (!run) return [];
      const facts: LabelKind['facts'] = [
        [say('container'), container ? container.number || `${place + 1} · ${container.type}` : ''],
        [say('buyerOrder'), line.buyerOrder],
        [say('buyerItem'), line.buyerItem],
        [say('quantity'), formatQuantities([{ ...line, quantity: run.piecesPerCarton }])],
        [say('origin'), line.origin ?? ''],
        [say('netWeight'), kilograms(run.netPerCartonKg)],
        [say('grossWeight'), kilograms(run.grossPerCartonKg)],
        [say('size'), style.size(run.carton)],
      ];
      const kind = {
        ...productLabel(line.sku, descriptionOf(row, say), null),
        ...cartonCode(line, run.piecesPerCarton, codesOf(line)),
        marks: marksFor(list, [line]) || (list.consignee.split('\n')[0] ?? ''),
        facts: facts.filter(([, value]) => value !== ''),
      };
      return { kind, count: run.cartons };
    }),
  );
}

/** The labels from `first` to `last`, each with its number among all. */
function labelsOf(runs: readonly Run[], advice: string, { first = 1, last = Infinity } = {}) {
  const total = runs.reduce((sum, { count }) => sum + count, 0);
  const wanted = Math.min(last, total) - first + 1;
  if (wanted < 1)
    throw conflict(
      'no_labels',
      t('There are {count, plural, one {# label} other {# labels}}, and none in that range.', {
        count: total,
      }),
    );
  if (wanted > limits.labels)
    throw conflict(
      'too_many_labels',
      `${t('One file can have {most} labels, and these are {wanted}.', { most: formatNumber(limits.labels), wanted: formatNumber(wanted) })} ${advice}`,
    );
  const labels: { kind: LabelKind; number: number }[] = [];
  let before = 0;
  for (const { kind, count } of runs) {
    for (let number = Math.max(first, before + 1); number <= Math.min(last, before + count); number += 1)
      labels.push({ kind, number });
    before += count;
  }
  return { labels, total };
}

/** A label for each carton of a packing list, or for each piece in it. */
export async function writeShipmentLabels(
  {
    id,
    document,
    sheet = usualSheets[document],
    first,
    last,
    language,
  }: Omit<ParsedInputOf<typeof downloadPackingList>, 'document'> & { document: keyof typeof usualSheets },
  context: TaskContext,
): Promise<MadeFile> {
  const isCartons = document === 'labels';
  if (isCartons && !fitsCartonLabel(sheet))
    throw invalidInput({ sheet: t('These labels are too small for a carton. Choose larger ones') });
  const { list, style, variations } = await context.database.read(async (queries) => {
    const shipment = await loadShipment(queries, id, language);
    const rows = await selectInBatches(
      shipment.list.lines.flatMap(({ variationId }) => variationId ?? []),
      (ids) =>
        queries
          .selectFrom('variation')
          .select(['id', 'barcode', 'cartonGtin', 'packing'])
          .where('id', 'in', ids),
    );
    return { ...shipment, variations: byId(rows) };
  });
  const { say } = style;
  const codesOf = ({ variationId }: Line) => variations.get(variationId ?? '');
  // Goods by the metre have no pieces to count, so each carton of them gets one.
  const piecesOf = (line: Line) => (line.unitDecimals ? packingTotals([line]).cartons || 1 : line.quantity);
  const runs = isCartons
    ? inPaperLanguage(style.language, () => cartonRuns(list, codesOf, style))
    : list.lines.map((line) => ({
        kind: productLabel(line.sku, line.name, codesOf(line)?.barcode),
        count: piecesOf(line),
      }));
  const { labels, total } = labelsOf(runs, t('Print them in parts, by their numbers.'), { first, last });
  const name = `${list.name} ${isCartons ? 'carton' : 'product'} labels`;
  const headed = labels.map(({ kind, number }) => ({
    kind,
    head: isCartons ? `${say('carton')} ${number} ${say('of')} ${total}` : '',
  }));
  return { name, format: 'pdf', content: await labelPdf(name, headed, sheet, isCartons, context) };
}

export async function writeProductLabels(
  input: ParsedInputOf<typeof exportLabels>,
  context: TaskContext,
): Promise<MadeFile> {
  const { database } = context;
  const variations = await database.read(async (queries) => {
    const ids = await selectedIds(queries, database.dialect, input);
    const byProduct = groupBy(await loadVariations(queries, 'productId', ids), ({ productId }) => productId);
    return ids.flatMap((id) => byProduct.get(id) ?? []).filter(({ status }) => status === 'active');
  });
  const runs = variations.map(({ sku, name, barcode }) => ({
    kind: productLabel(sku, name, barcode),
    count: input.copies,
  }));
  const labels = labelsOf(runs, t('Choose fewer products or copies.')).labels.map(({ kind }) => ({
    kind,
    head: '',
  }));

  return {
    name: 'Labels',
    format: 'pdf',
    content: await labelPdf('Labels', labels, input.sheet, false, context),
  };
}
