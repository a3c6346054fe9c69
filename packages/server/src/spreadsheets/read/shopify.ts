import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { CatalogueRows, ProductRow, VariationRow } from '../../catalogue/plan/rows.ts';
import { shopifyField, type ShopifyField } from '../columns/shopify-columns.ts';
import type { Table, TableRow } from '../tables/table.ts';
import {
  mendedBarcode,
  readAmount,
  readDescription,
  readMeasure,
  readStatus,
  warnOfImageAddresses,
  warnOfUnreadColumns,
  type NumberChoices,
} from './common-cells.ts';
import { Sheet } from './sheet.ts';

type ShopifySheet = Sheet<ShopifyField>;
/** The rows that share a handle. */
type ProductRows = [TableRow, ...TableRow[]];

const OPTIONS = [
  ['name1', 'value1'],
  ['name2', 'value2'],
  ['name3', 'value3'],
] as const;
/** A row with none of these only adds an image. */
const VARIATION_FIELDS = ['value1', 'value2', 'value3', 'sku', 'barcode', 'price', 'cost'] as const;

/** Shopify gives a product's own fields on its first row, but a sorted sheet may have them on any. */
function rowWith(sheet: ShopifySheet, rows: ProductRows, field: ShopifyField): TableRow {
  if (!sheet.has(field)) return rows[0];
  const [first = rows[0], ...others] = rows.filter((row) => sheet.raw(row, field) !== undefined);
  const other = others.find((row) => sheet.raw(row, field) !== sheet.raw(first, field));
  if (other)
    sheet.refuse(
      other,
      field,
      'contradiction',
      t('Row {row} says something else for the same handle. Make the two agree.', { row: first.row }),
      { otherRows: [first.row] },
    );
  return first;
}

function readOptions(sheet: ShopifySheet, rows: ProductRows, variationRows: TableRow[]) {
  const options = OPTIONS.flatMap(([nameField, valueField]) => {
    const row = rowWith(sheet, rows, nameField);
    const name = sheet.name(row, nameField);
    if (name !== undefined) return { name, row, nameField, valueField };
    const orphan = variationRows.find((candidate) => sheet.raw(candidate, valueField));
    if (orphan)
      sheet.refuse(
        orphan,
        valueField,
        'option_without_name',
        t('No row of this product gives this option a name.'),
      );
    return [];
  });
  if (options.length === 0) return undefined;

  const repeated = options.find(
    ({ name }, index) => options.findIndex((other) => nameKey(other.name) === nameKey(name)) < index,
  );
  if (repeated)
    sheet.refuse(
      repeated.row,
      repeated.nameField,
      'repeated_option',
      t('The product already has an option "{name}".', { name: repeated.name }),
    );
  // Shopify's way of saying that a product has no options.
  return options.filter(
    ({ name, valueField }) =>
      nameKey(name) !== 'title' ||
      variationRows.some((row) => !['', 'default title'].includes(nameKey(sheet.raw(row, valueField) ?? ''))),
  );
}

function readProduct(
  sheet: ShopifySheet,
  rows: ProductRows,
  amountOf: (row: TableRow, field: ShopifyField) => string | undefined,
): ProductRow {
  const at = (field: ShopifyField) => rowWith(sheet, rows, field);
  const variationRows = rows.filter((row) => VARIATION_FIELDS.some((field) => sheet.raw(row, field)));
  const options = readOptions(sheet, rows, variationRows);

  const variations = variationRows.map((row): VariationRow => {
    return {
      row: row.row,
      values: (options ?? []).map(({ name, valueField }) => {
        if (!sheet.raw(row, valueField))
          sheet.refuse(
            row,
            valueField,
            'missing_value',
            t('The variation needs a value for "{name}".', { name }),
          );
        return sheet.name(row, valueField) ?? '';
      }),
      sku: sheet.code(row, 'sku'),
      barcode: mendedBarcode(sheet, row, 'barcode', sheet.code(row, 'barcode')),
      price: amountOf(row, 'price'),
      cost: amountOf(row, 'cost'),
      // Shopify writes 0 for a weight that nobody entered.
      netWeightKg: readMeasure(sheet, row, 'grams', { as: 'Net weight', unit: 'g' }) || undefined,
    };
  });

  // Older exports have only `Published`. Beside a status, it says only whether the online store shows the product.
  const status = sheet.has('status') ? 'status' : 'published';
  const type = sheet.name(at('type'), 'type');
  const category = sheet.paths(at('category'), 'category', ';', '>');
  return {
    row: rows[0].row,
    extraRows: variationRows.length < rows.length ? rows.map(({ row }) => row) : undefined,
    code: sheet.name(rows[0], 'handle', limits.codeLength) ?? '',
    name: sheet.name(at('title'), 'title'),
    description: readDescription(sheet, at('description'), 'description'),
    status: readStatus(sheet, at(status), status),
    categories:
      (category?.join() === 'Uncategorized' ? undefined : category) ??
      (type === undefined ? undefined : [[type]]),
    materials: sheet.paths(at('material'), 'material', ';')?.flat(),
    tags: sheet.paths(at('tags'), 'tags', ',')?.flat(),
    typeNames: options?.map(({ name }) => name),
    variations,
  };
}

export function readShopify(
  table: Table,
  { currency, markOf }: NumberChoices,
  problems: Problems,
): CatalogueRows {
  const sheet = new Sheet(
    table,
    {
      fieldOf: shopifyField,
      isOfProduct: (field) => field !== 'grams' && !VARIATION_FIELDS.some((own) => own === field),
    },
    problems,
  );
  // Shopify works out grams from pounds or ounces, and writes them with a point: 453.592.
  sheet.findDecimalMarks(
    ['price', 'cost', 'grams'],
    (field) => markOf(sheet.columnName(field) ?? '') ?? (field === 'grams' ? '.' : undefined),
  );

  const amountOf = (row: TableRow, field: ShopifyField) => readAmount(sheet, row, field, currency);

  const products: ProductRow[] = [];
  for (const [handle, [first, ...others]] of groupBy(sheet.rows, (row) =>
    nameKey(sheet.raw(row, 'handle') ?? ''),
  )) {
    if (!first) continue;
    if (handle !== '') products.push(readProduct(sheet, [first, ...others], amountOf));
    else
      for (const row of [first, ...others])
        sheet.refuse(
          row,
          'handle',
          'missing_handle',
          t('The handle is empty. It says which product a row belongs to.'),
        );
  }
  warnOfImageAddresses(
    sheet.rows.flatMap((row) => [sheet.raw(row, 'image') ?? [], sheet.raw(row, 'variantImage') ?? []].flat()),
    problems,
  );
  warnOfUnreadColumns(sheet);
  return {
    products,
    columns: {
      name: sheet.columnName('title') ?? 'Title',
      sku: sheet.columnName('sku'),
      options: sheet.columnName('value1') ?? 'Option1 Value',
    },
  };
}

/** Each row with its product's title and option names, so that any one of them can be imported without the first. */
export function selfContained({ header, rows }: Table): TableRow[] {
  const columnOf = (field: string) => header.cells.findIndex((cell) => shopifyField(cell) === field);
  const handle = columnOf('handle');
  const shared = ['title', ...OPTIONS.map(([name]) => name)].map(columnOf);
  const byHandle = groupBy(rows, ({ cells }) => nameKey(cells[handle] ?? ''));
  return [...byHandle.values()].flatMap((own) => {
    const texts = new Map(
      shared.map((column) => [column, own.find(({ cells }) => cells[column])?.cells[column]]),
    );
    return own.map((row) => ({
      ...row,
      cells: row.cells.map((cell, column) => cell || (texts.get(column) ?? '')),
    }));
  });
}
