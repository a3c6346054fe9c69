import { groupBy } from '@varia/core/collections/group-by.ts';
import { formatCount, formatNumber } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { currencySigns } from '../../lookups/iso-currencies.ts';
import type { Problems } from '../problems.ts';
import type { CatalogueRows, ProductRow, VariationRow } from '../rows.ts';
import { listOf, readAmount, readStatus, warnOfUnreadColumns } from './common-cells.ts';
import type { DecimalMark } from './numbers.ts';
import { plainText } from './plain-text.ts';
import { Sheet } from './sheet.ts';
import { shopifyField, type ShopifyField } from './shopify-columns.ts';
import type { Table, TableRow } from './table.ts';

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
  const [first = rows[0], ...others] = rows.filter((row) => sheet.raw(row, field) !== undefined);
  const other = others.find((row) => sheet.raw(row, field) !== sheet.raw(first, field));
  if (other)
    sheet.refuse(
      other,
      field,
      'contradiction',
      `Row ${first.row} says something else for the same handle. Make the two agree.`,
    );
  return first;
}

function readDescription(sheet: ShopifySheet, row: TableRow): string | undefined {
  const html = sheet.raw(row, 'description');
  const text = html && plainText(html);
  if (!text || text.length <= limits.descriptionLength) return text || undefined;
  return sheet.refuse(
    row,
    'description',
    'too_long',
    `Shorten the text to ${formatNumber(limits.descriptionLength)} characters.`,
  );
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
        'No row of this product gives this option a name.',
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
      `The product already has an option "${repeated.name}".`,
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
    const grams = sheet.number(row, 'grams', ['g'], 'is not in grams.');
    return {
      row: row.row,
      values: (options ?? []).map(({ name, valueField }) => {
        if (!sheet.raw(row, valueField))
          sheet.refuse(row, valueField, 'missing_value', `The variation needs a value for "${name}".`);
        return sheet.name(row, valueField) ?? '';
      }),
      sku: sheet.code(row, 'sku'),
      barcode: sheet.code(row, 'barcode'),
      price: amountOf(row, 'price'),
      cost: amountOf(row, 'cost'),
      // Shopify writes 0 for a weight that nobody entered.
      netWeightKg: grams?.gt(0) ? grams.div(1000).toFixed() : undefined,
    };
  });

  const type = sheet.name(at('type'), 'type');
  const category = listOf(sheet.name(at('category'), 'category'), '>');
  return {
    row: rows[0].row,
    code: sheet.name(rows[0], 'handle', limits.codeLength) ?? '',
    name: sheet.name(at('title'), 'title'),
    description: readDescription(sheet, at('description')),
    status: readStatus(sheet, at('status'), 'status'),
    category:
      (category?.join() === 'Uncategorized' ? undefined : category) ??
      (type === undefined ? undefined : [type]),
    materials: listOf(sheet.name(at('material'), 'material'), ';'),
    typeNames: options?.map(({ name }) => name),
    variations,
  };
}

function warnOfWhatIsLeftOut(sheet: ShopifySheet): void {
  const images = sheet.rows.flatMap((row) =>
    [sheet.raw(row, 'image') ?? [], sheet.raw(row, 'variantImage') ?? []].flat(),
  );
  if (images.length > 0) {
    const message = `Left out ${formatCount(new Set(images).size, 'image')}: Varia never fetches an address found in a file.`;
    sheet.problems.warnings.push({ code: 'images_not_fetched', message });
  }
  warnOfUnreadColumns(sheet);
}

export function readShopify(
  table: Table,
  { currency, decimalMark }: { currency: string; decimalMark?: DecimalMark },
  problems: Problems,
): CatalogueRows {
  const sheet = new Sheet(table, shopifyField, problems);
  sheet.findDecimalMarks(['price', 'cost', 'grams'], decimalMark);
  const signs = currencySigns(currency);
  const amountOf = (row: TableRow, field: ShopifyField) => readAmount(sheet, row, field, currency, signs);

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
          'The handle is empty. It says which product a row belongs to.',
        );
  }
  warnOfWhatIsLeftOut(sheet);
  return {
    products,
    columns: {
      name: sheet.columnName('title') ?? 'Title',
      sku: sheet.columnName('sku'),
      options: sheet.columnName('value1') ?? 'Option1 Value',
    },
  };
}
