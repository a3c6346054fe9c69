import { eachOf } from '@varia/core/catalogue/field-table.ts';
import { productFields, variationFields } from '@varia/core/catalogue/product-fields.ts';
import type { DecimalMark } from '@varia/core/formats/written-numbers.ts';
import { measureOf } from '@varia/core/spreadsheets/fields.ts';
import { splitAt, unescapeName } from '../rows/lists.ts';
import type { Problems } from '../rows/problems.ts';
import type { CatalogueRows, ProductRow, VariationRow } from '../rows/rows.ts';
import type { Table, TableRow } from '../tables/table.ts';
import { readAmount, readStatus, warnOfUnreadColumns } from './common-cells.ts';
import { OwnSheet } from './own-cells.ts';
import { ownHeader } from './own-headers.ts';
import { countHeaders, readProductCells, readVariationCells } from './plain-cells.ts';

/* A row for each variation: Varia's own layout, and every other once its columns are mapped to ours. */

const ofProduct = eachOf(productFields, 'header');
const ofVariation = eachOf(variationFields, 'header');

const numericHeaders = new Set<string>([
  ofVariation.price,
  ofVariation.cost,
  'Pieces per carton',
  ...countHeaders,
]);
const isNumeric = (field: string) =>
  measureOf(field) ?? (numericHeaders.has(field) || /^Carton.* share$/.test(field));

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
  const text = sheet.raw(row, ofProduct.leftOut);
  if (text === undefined) return undefined;
  const sets = splitAt(text, ';').map((set) =>
    splitAt(set, '+').map((pair) => splitAt(pair, '=').map(unescapeName)),
  );
  if (sets.flat().every((pair) => pair.length === 2)) return sets;
  return sheet.refuse(
    row,
    ofProduct.leftOut,
    'bad_left_out',
    'Write combinations as Finish=Oak + Size=Large, with ; between them.',
  );
}

function variationOf(sheet: OwnSheet, row: TableRow, values: string[], fileCurrency: string): VariationRow {
  const ofRow = sheet.currency(row, ofVariation.currency);
  const currency = ofRow ?? sheet.unitOf(ofVariation.price);
  const costCurrency =
    sheet.currency(row, ofVariation.costCurrency) ?? sheet.unitOf(ofVariation.cost) ?? ofRow;
  const status = readStatus(sheet, row, ofVariation.status);
  const { lengthCm, widthCm, heightCm } = sheet.sides(row, [
    'Size',
    ofVariation.lengthCm,
    ofVariation.widthCm,
    ofVariation.heightCm,
  ]);
  const { netWeightKg, packing } = sheet.packing(row);
  return {
    row: row.row,
    values,
    id: sheet.name(row, 'Variation ID')?.toLowerCase(),
    sku: sheet.code(row, ofVariation.sku),
    ...readVariationCells(sheet, row),
    price: readAmount(sheet, row, ofVariation.price, currency ?? fileCurrency),
    cost: readAmount(sheet, row, ofVariation.cost, costCurrency ?? fileCurrency),
    currency,
    costCurrency,
    status:
      status === 'draft'
        ? sheet.refuse(
            row,
            ofVariation.status,
            'unknown_status',
            'A variation is active or archived. Only a product can be a draft.',
          )
        : status,
    imageName: sheet.name(row, ofVariation.imageId),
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
    code: sheet.code(row, ofProduct.code) ?? '',
    name: sheet.name(row, ofProduct.name),
    description: sheet.longText(row, ofProduct.description),
    names: cellsOf(sheet, row, 'name'),
    descriptions: cellsOf(sheet, row, 'description'),
    status: readStatus(sheet, row, ofProduct.status),
    categories: sheet.paths(row, ofProduct.categoryIds, ';', '>'),
    materials: list(ofProduct.materialIds),
    tags: list(ofProduct.tagIds),
    template: sheet.name(row, ofProduct.templateId),
    attributes: cellsOf(sheet, row, 'attribute'),
    supplier: sheet.name(row, ofProduct.supplierId),
    segment: sheet.name(row, ofProduct.segmentId),
    source: sheet.name(row, ofProduct.sourceId),
    unit: sheet.name(row, ofProduct.unitId),
    ...readProductCells(sheet, row),
    isExclusive: sheet.yesNo(row, ofProduct.isExclusive),
    exclusiveTo: sheet.name(row, ofProduct.exclusiveCustomerId),
    imageNames: list(ofProduct.imageIds),
    typeOrder: list(ofProduct.typeIds),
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
      name: sheet.columnName(ofProduct.name) ?? ofProduct.name,
      sku: sheet.columnName(ofVariation.sku),
      options: sheet.columnName(option?.field ?? ofVariation.sku),
    },
  };
}
