import { currencyNamed } from '@varia/core/platform/money/currency-signs.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { measureOf } from '@varia/core/spreadsheets/fields.ts';
import { decodeHTMLStrict } from 'entities';
import { splitAt } from '../../catalogue/plan/lists.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import { attributeCellKey, type CatalogueRows, type ProductRow } from '../../catalogue/plan/rows.ts';
import { fieldOf, withField } from '../columns/column.ts';
import type { Mapping } from '../columns/mapping.ts';
import { ownHeader } from '../columns/own-headers.ts';
import { clean, type Table, type TableRow } from '../tables/table.ts';
import { warnOfImageAddresses, warnOfUnreadColumns, type NumberChoices } from './common-cells.ts';
import { usualIn } from './decimal-marks.ts';
import { hasFamilies, readFamilies } from './families.ts';
import { MappedSheet } from './mapped-sheet.ts';
import { namesOptions, optionsOf } from './options.ts';
import { countHeaders } from './plain-cells.ts';
import { hasImageAddresses, productOf, variationOf } from './row-cells.ts';
import { readNotes } from './row-notes.ts';

/* Varia's own layout, and every other but Shopify's once its columns are mapped to ours. */

const isNumeric = (field: string) =>
  measureOf(field) ??
  (countHeaders.includes(field) ||
    /^(Price|Cost|Surcharge|Pieces priced|Pieces per carton|Carton.* share|Break.* (from|price))$/.test(
      field,
    ));

/** Whether this is an amount whose own row names a currency that has no decimals. */
function isInWholes(sheet: MappedSheet, row: TableRow, field: string): boolean {
  if (field !== 'Price' && field !== 'Cost') return false;
  const text = (field === 'Cost' ? sheet.raw(row, 'Cost currency') : undefined) ?? sheet.raw(row, 'Currency');
  const currency = text && currencyNamed(text);
  return currency ? usualIn(currency) === 'whole' : false;
}

/** Only the planner knows which attributes are numbers, so it is told how each doubtful cell would be read. */
function attributeMarksOf(sheet: MappedSheet): CatalogueRows['attributeMarks'] {
  const marks = sheet.rows.flatMap((row) =>
    sheet.filledOfKind(row, 'attribute').flatMap(({ field, name = '' }) => {
      const text = sheet.raw(row, field) ?? '';
      if (!/\d[.,]\d{3}/.test(text)) return [];
      // An export gives `1.234` a fourth decimal to make it plain, and writes `-1.234` as it is.
      const isExported = /^-\d+\.\d{3}$/.test(text) && sheet.raw(row, 'Variation ID') !== undefined;
      const mark = sheet.markOf(row, field, 'decimals', text) ?? (isExported && '.');
      return mark ? [[attributeCellKey(name, text), mark] as const] : [];
    }),
  );
  return new Map(marks);
}

/** A row for each variation. The planner finds out which of them belong together. */
function readRowByRow(sheet: MappedSheet, currency: string): ProductRow[] {
  const rowKey = (row: TableRow) =>
    nameKey(sheet.raw(row, 'Product code') ?? sheet.raw(row, 'Product name') ?? '');
  const lenders = new Map(
    sheet.rows.filter((row) => namesOptions(sheet, row)).map((row) => [rowKey(row), row]),
  );
  // Rows that vary in the same way share one list of names.
  const typeLists = new Map<string, string[]>();
  const varying = new Set<string>();
  let above: { row: TableRow; product: ProductRow } | undefined;

  const products = sheet.rows.map((row) => {
    const product = productOf(sheet, row);
    if (rowKey(row) !== '') above = { row, product };
    const options = optionsOf(
      sheet,
      row,
      above && (namesOptions(sheet, above.row) ? above.row : lenders.get(rowKey(above.row))),
    );
    product.variations = [
      variationOf(
        sheet,
        row,
        options.map(({ value }) => value),
        currency,
      ),
    ];
    if (options.length === 0) return product;
    const names = options.map(({ name }) => name);
    product.typeNames = typeLists.get(names.join('\n')) ?? names;
    typeLists.set(names.join('\n'), product.typeNames);
    if (above && above.row !== row)
      product.continues = { code: above.product.code, name: above.product.name };
    if (above?.product.code) varying.add(nameKey(above.product.code));
    return product;
  });
  // Above the rows of its variations, a product may have one that says nothing of any.
  const isOfProductAlone = ({ code, typeNames, variations: [variation] }: ProductRow) =>
    !typeNames &&
    varying.has(nameKey(code)) &&
    Object.keys(variation ?? {}).every((key) => /^(row|values|currency|costCurrency)$/.test(key));
  return products.map((product) => (isOfProductAlone(product) ? { ...product, variations: [] } : product));
}

/** WooCommerce writes `&amp;` in every text. Descriptions are HTML, and are decoded when that is read. */
function withoutEntities(table: Table, { columns }: Mapping): Table {
  const isHtml = columns.map((column) => /description$/i.test(fieldOf(column) ?? ''));
  const decoded = (cell: string, index: number) =>
    cell.includes('&') && !isHtml[index] ? clean(decodeHTMLStrict(cell)) : cell;
  return { ...table, rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(decoded) })) };
}

export function readMappedRows(
  table: Table,
  mapping: Mapping,
  { currency, markOf }: NumberChoices,
  problems: Problems,
): CatalogueRows {
  const { layout, columns } = mapping;
  const isWoo = layout === 'woocommerce';
  const sheet = new MappedSheet(
    isWoo ? withoutEntities(table, mapping) : table,
    columns.map(({ target }) => ownHeader(target)),
    layout,
    problems,
  );
  // WooCommerce writes prices as its shop's language does, and measures always with a point.
  sheet.findDecimalMarks(
    sheet.headers
      .filter(({ field, kind }) => kind === 'attribute' || isNumeric(field))
      .map(({ field }) => field),
    (field) => (isWoo && measureOf(field) ? '.' : markOf(withField(columns, field)?.name ?? '')),
    (row, field) => isInWholes(sheet, row, field),
  );
  const isRowByRow = !hasFamilies(sheet);
  const products = isRowByRow ? readRowByRow(sheet, currency) : readFamilies(sheet, currency);
  warnOfImageAddresses(
    sheet.rows.flatMap((row) =>
      hasImageAddresses(sheet, row) ? splitAt(sheet.raw(row, 'Images') ?? '', ',;|').filter(Boolean) : [],
    ),
    problems,
  );
  warnOfUnreadColumns(sheet, { isMapped: !isWoo });
  const option = sheet.headers.find(({ field }) => /^option (?!.*names?$)/i.test(field));
  return {
    products,
    isRowByRow,
    notes: readNotes(sheet),
    attributeMarks: attributeMarksOf(sheet),
    columns: {
      name: sheet.columnName('Product name') ?? 'Product name',
      sku: sheet.columnName('SKU'),
      options: sheet.columnName(option?.field ?? 'SKU'),
    },
  };
}
