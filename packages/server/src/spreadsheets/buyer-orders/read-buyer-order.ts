import type { previewQuote } from '@varia/core/contract/orders.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { readingsOf } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { partsOf } from '@varia/core/spreadsheets/fields.ts';
import { Big } from 'big.js';
import { byRow } from '../../catalogue/plan/problems.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { understandOrder } from '../../trade/buyer-files/quote-from-file.ts';
import type { BuyerRow } from '../../trade/buyer-files/take-rows.ts';
import { unitIn } from '../columns/aliases.ts';
import { openUpload, type PlainSheet, type UploadedSheet } from '../import/uploaded-sheet.ts';
import { isObstacle, plainProblem, refusalFor, reportOn } from '../tables/file-problems.ts';
import type { TableRow } from '../tables/table.ts';
import { orderColumns, mayBeQuantity } from './order-columns.ts';
import { mendedBarcode } from '../read/common-cells.ts';
import { unitMeant } from '@varia/core/platform/money/unit-words.ts';
import type { Column } from '../columns/column.ts';

const NOTHING = /^(0([.,]0+)?|[-–—])?$/;
const LONGEST_FIGURE = 40;

/** A workbook's number can be read in one way only, and may carry the noise of a calculation. */
function figuresIn({ sheet, markOf }: PlainSheet, row: TableRow, field: string, currency?: string): string[] {
  const isNumber = sheet.kindOf(row, field) === 'number';
  return readingsOf(
    sheet.raw(row, field) ?? '',
    isNumber ? {} : { currency },
    isNumber ? '.' : markOf(field),
  ).map(({ decimal }) => new Big(decimal).round(6).toFixed());
}

/** Their prices are only compared with ours, so one that cannot be read refuses nothing. */
function pricesOf(read: PlainSheet, row: TableRow): Pick<BuyerRow, 'prices' | 'currency'> {
  const { sheet, columns } = read;
  const [named = ''] = (sheet.raw(row, 'Currency') ?? '').split(/[\s/]/, 1);
  const currency =
    currencyNamed(named) ??
    currencyNamed(readingsOf(sheet.raw(row, 'Price') ?? '')[0]?.sign ?? '') ??
    unitIn(sheet.columnName('Price') ?? '', 'Price');
  const prices = columns.flatMap(({ target }) => {
    if (target !== 'Price' && !target.endsWith(' price')) return [];
    const { scale = 1, pieces = 1 } = sheet.scaleOf(target);
    const readings = figuresIn(read, row, target, currency).map((each) =>
      new Big(each).times(scale).div(pieces).round(6).toFixed(),
    );
    const [from] = target === 'Price' ? ['0'] : figuresIn(read, row, target.replace(/price$/, 'from'));
    const text = sheet.raw(row, target)?.slice(0, LONGEST_FIGURE) ?? '';
    return readings.length > 0 && from !== undefined ? { minQuantity: Number(from), text, readings } : [];
  });
  return { prices, currency };
}

/** The field in which a row orders. Where it has both, its cartons are only a check. */
function orderedIn({ sheet }: PlainSheet, row: TableRow) {
  // In Varia's own order form the cartons are a formula, which has no value until a spreadsheet has opened it.
  const isFormula = sheet.has('Quantity') && sheet.kindOf(row, 'Cartons') === 'error';
  return (['Quantity', 'Cartons'] as const).find(
    (field) => !NOTHING.test(sheet.raw(row, field) ?? '') && !(field === 'Cartons' && isFormula),
  );
}

/** By the quantity's header, or else by the column of units, unless that stands with another column of quantities. */
function unitOf({ sheet, columns }: PlainSheet, row: TableRow): string | undefined {
  const quantity = columns.find(({ target }) => target.startsWith('Quantity'));
  const units = columns.find(({ target }) => target === 'Unit');
  const { unit: ofHeader } = partsOf(quantity?.target ?? '');
  const distanceOf = (column?: Column) => Math.abs((column?.index ?? 0) + 0.25 - (units?.index ?? 0));
  if (
    columns.some(
      (column) => column.target === '' && distanceOf(column) < distanceOf(quantity) && mayBeQuantity(column),
    )
  )
    return ofHeader;
  const ofRow = sheet.name(row, 'Unit', LONGEST_FIGURE);
  const meant = unitMeant(ofRow ?? '');
  if (ofHeader && ofHeader !== meant && (meant === 'cartons' || meant === 'dozens'))
    sheet.refuse(
      row,
      'Unit',
      'other_unit',
      t('The row says {unit}, and the quantity’s column says otherwise.', { unit: ofRow }),
    );
  return ofHeader ?? ofRow;
}

function rowOf(read: PlainSheet, row: TableRow, field: 'Quantity' | 'Cartons'): BuyerRow | [] {
  const { sheet, markOf } = read;
  const known = sheet.problems.errors.length;
  const countIn = (name: string) => Number(figuresIn(read, row, name).at(-1)) || undefined;
  if (sheet.kindOf(row, field) === 'date')
    sheet.refuse(row, field, 'not_a_quantity', t('The cell holds a date, and no quantity.'));
  const taken: BuyerRow = {
    row: row.row,
    sku: sheet.code(row, 'SKU'),
    buyerItem: sheet.code(row, 'Their item number'),
    barcode: mendedBarcode(sheet, row, 'Barcode', sheet.code(row, 'Barcode')),
    quantity: {
      column: sheet.columnName(field),
      text: sheet.name(row, field, LONGEST_FIGURE) ?? '',
      isNumber: sheet.kindOf(row, field) === 'number',
      mark: markOf(field),
      unit: field === 'Cartons' ? 'cartons' : unitOf(read, row),
    },
    cartons: field === 'Quantity' ? countIn('Cartons') : undefined,
    piecesPerCarton: countIn('Pieces per carton'),
    note: sheet.name(row, 'Note', limits.addressLength),
    ...pricesOf(read, row),
  };
  return sheet.problems.errors.length > known ? [] : taken;
}

function rowsOf(read: PlainSheet): BuyerRow[] {
  const { sheet } = read;
  const { errors, warnings } = sheet.problems;
  const ordered = sheet.rows.flatMap((row) => {
    const field = orderedIn(read, row);
    return field ? { row, field } : [];
  });
  if (ordered.length === 0) {
    const cells = sheet.columnName('Quantity') ?? sheet.columnName('Cartons');
    errors.push({ code: 'no_rows', message: t('No row has anything under “{cells}”.', { cells }) });
    return [];
  }
  if (ordered.length > limits.documentLines) {
    errors.push({
      code: 'too_many_rows',
      message: t('An order can have {documentLines} lines, and this has {count}.', {
        documentLines: formatNumber(limits.documentLines),
        count: formatNumber(ordered.length),
      }),
    });
    return [];
  }
  // In an order form most rows are left empty. In an order, one that is may have been forgotten.
  const empty = sheet.rows.filter(
    (row) => sheet.raw(row, 'SKU') && !orderedIn(read, row) && !sheet.raw(row, 'Quantity'),
  );
  for (const row of empty.length < ordered.length ? empty : [])
    sheet.note(row, 'Quantity', 'no_quantity', t('The row has no quantity, and was passed over.'));
  // A buyer who filters the list to their own rows hides the others, which then have no quantity.
  const hidden = warnings.findIndex(({ code }) => code === 'hidden_rows');
  if (hidden >= 0 && !ordered.some(({ row }) => row.isHidden)) warnings.splice(hidden, 1);
  return ordered.flatMap(({ row, field }) => rowOf(read, row, field));
}

type Input = UploadedSheet & { customerId: number };

async function readOrder(input: Input, context: TaskContext) {
  const shelf = { kind: 'order', customerId: input.customerId } as const;
  const { problems, file, read } = await openUpload(context, input, orderColumns, shelf);
  return { rows: read ? rowsOf(read) : [], problems, file, lesson: read?.lesson };
}

/** The rows in which a buyer has entered a quantity: in Varia's price list, in any of its languages, or in a sheet of their own. */
export async function readBuyerOrder(input: Input, context: TaskContext) {
  const { rows, problems, lesson } = await readOrder(input, context);
  if (!lesson || problems.errors.some(isObstacle)) throw refusalFor(problems);
  return { rows, problems, lesson };
}

export async function previewBuyerOrder(
  input: Input & ParsedInputOf<typeof previewQuote>,
  context: TaskContext,
): Promise<OutputOf<typeof previewQuote>> {
  const { rows, problems, file } = await readOrder(input, context);
  const { understood, fingerprint, ...found } = await context.database.read((queries) =>
    understandOrder(queries, input, rows),
  );
  const errors = [...problems.errors, ...found.errors];
  return {
    ...reportOn(file, { errors, warnings: [...found.warnings, ...problems.warnings] }),
    lines: understood,
    refused: byRow(errors.filter((error) => !isObstacle(error)))
      .slice(0, limits.documentLines)
      .map(plainProblem),
    fingerprint,
  };
}
