import type { DecimalMark } from '@varia/core/formats/written-numbers.ts';
import { measureOf } from '@varia/core/spreadsheets/fields.ts';
import { splitAt, unescapeName } from '../rows/lists.ts';
import type { Problems } from '../rows/problems.ts';
import type { CatalogueRows, ProductRow, VariationRow } from '../rows/rows.ts';
import type { Table, TableRow } from '../tables/table.ts';
import { readAmount, readStatus, warnOfUnreadColumns } from './common-cells.ts';
import { OwnSheet } from './own-cells.ts';
import { ownHeader } from './own-headers.ts';

/* A row for each variation: Varia's own layout, and every other once its columns are mapped to ours. */

const isNumeric = (field: string) =>
  measureOf(field) ?? /^(Price|Cost|Minimum order|Pieces per carton|Carton.* share)$/.test(field);

/** The filled cells of one kind of named column, by that name. */
function cellsOf(
  sheet: OwnSheet,
  row: TableRow,
  kind: 'name' | 'description' | 'attribute',
): Record<string, string> | undefined {
  const cells = sheet.filledOfKind(row, kind).flatMap(({ field, name = '' }) => {
    const text = kind === 'name' ? sheet.name(row, field) : sheet.longText(row, field);
    return text === undefined ? [] : [[name, text] as const];
  });
  return cells.length > 0 ? Object.fromEntries(cells) : undefined;
}

/** `Finish=Oak + Size=Large; Finish=Ash` is two sets of values. */
function leftOutOf(sheet: OwnSheet, row: TableRow): ProductRow['leftOut'] {
  const text = sheet.raw(row, 'Left out');
  if (text === undefined) return undefined;
  const sets = splitAt(text, ';').map((set) =>
    splitAt(set, '+').map((pair) => splitAt(pair, '=').map(unescapeName)),
  );
  if (sets.flat().every((pair) => pair.length === 2)) return sets;
  return sheet.refuse(
    row,
    'Left out',
    'bad_left_out',
    'Write combinations as Finish=Oak + Size=Large, with ; between them.',
  );
}

function variationOf(sheet: OwnSheet, row: TableRow, values: string[], fileCurrency: string): VariationRow {
  const ofRow = sheet.currency(row, 'Currency');
  const currency = ofRow ?? sheet.unitOf('Price');
  const costCurrency = sheet.currency(row, 'Cost currency') ?? sheet.unitOf('Cost') ?? ofRow;
  const status = readStatus(sheet, row, 'Variation status');
  const { lengthCm, widthCm, heightCm } = sheet.sides(row, ['Size', 'Length', 'Width', 'Height']);
  const { netWeightKg, packing } = sheet.packing(row);
  return {
    row: row.row,
    values,
    id: sheet.name(row, 'Variation ID')?.toLowerCase(),
    sku: sheet.code(row, 'SKU'),
    barcode: sheet.code(row, 'Barcode'),
    erpId: sheet.code(row, 'ERP id'),
    supplierItemNumber: sheet.code(row, 'Supplier item number'),
    price: readAmount(sheet, row, 'Price', currency ?? fileCurrency),
    cost: readAmount(sheet, row, 'Cost', costCurrency ?? fileCurrency),
    currency,
    costCurrency,
    status:
      status === 'draft'
        ? sheet.refuse(
            row,
            'Variation status',
            'unknown_status',
            'A variation is active or archived. Only a product can be a draft.',
          )
        : status,
    imageName: sheet.name(row, 'Variation image'),
    lengthCm,
    widthCm,
    heightCm,
    netWeightKg,
    packing,
  };
}

function productOf(sheet: OwnSheet, row: TableRow, currency: string): ProductRow {
  const list = (field: string) => sheet.paths(row, field, ';')?.flat();
  const options = sheet.filledOfKind(row, 'option');
  return {
    row: row.row,
    code: sheet.code(row, 'Product code') ?? '',
    name: sheet.name(row, 'Product name'),
    description: sheet.longText(row, 'Description'),
    names: cellsOf(sheet, row, 'name'),
    descriptions: cellsOf(sheet, row, 'description'),
    status: readStatus(sheet, row, 'Status'),
    categories: sheet.paths(row, 'Category', ';', '>'),
    materials: list('Materials'),
    tags: list('Tags'),
    template: sheet.name(row, 'Template'),
    attributes: cellsOf(sheet, row, 'attribute'),
    supplier: sheet.name(row, 'Supplier'),
    segment: sheet.name(row, 'Segment'),
    source: sheet.name(row, 'Source'),
    unit: sheet.name(row, 'Unit'),
    hsCode: sheet.code(row, 'HS code'),
    countryOfOrigin: sheet.name(row, 'Country of origin'),
    minimumOrderQuantity: sheet.count(row, 'Minimum order', { zeroIsNone: true }),
    isExclusive: sheet.yesNo(row, 'Exclusive'),
    exclusiveTo: sheet.name(row, 'Exclusive to'),
    imageNames: list('Images'),
    typeOrder: list('Variation types'),
    leftOut: leftOutOf(sheet, row),
    typeNames: options.length > 0 ? options.map(({ name = '' }) => name) : undefined,
    variations: [
      variationOf(
        sheet,
        row,
        options.map(({ field }) => sheet.name(row, field) ?? ''),
        currency,
      ),
    ],
  };
}

/** `targets` has the header that each column would have in Varia's own layout. */
export function readOwnColumns(
  table: Table,
  targets: readonly string[],
  { currency, decimalMark }: { currency: string; decimalMark?: DecimalMark },
  problems: Problems,
): CatalogueRows {
  const sheet = new OwnSheet(table, targets.map(ownHeader), problems);
  sheet.findDecimalMarks(sheet.headers.map(({ field }) => field).filter(isNumeric), decimalMark);
  const products = sheet.rows.map((row) => productOf(sheet, row, currency));
  warnOfUnreadColumns(sheet, { isMapped: true });
  const option = sheet.headers.find(({ kind }) => kind === 'option');
  return {
    products,
    isRowByRow: true,
    columns: {
      name: sheet.columnName('Product name') ?? 'Product name',
      sku: sheet.columnName('SKU'),
      options: sheet.columnName(option?.field ?? 'SKU'),
    },
  };
}
