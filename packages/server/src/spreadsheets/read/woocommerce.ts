import { groupBy } from '@varia/core/collections/group-by.ts';
import type { DecimalMark } from '@varia/core/formats/written-numbers.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { splitAt, unescapeName } from '../rows/lists.ts';
import type { Problems } from '../rows/problems.ts';
import type { CatalogueRows, ProductRow, VariationRow } from '../rows/rows.ts';
import type { Table, TableRow } from '../tables/table.ts';
import { unitNamed } from './aliases.ts';
import {
  readAmount,
  readDescription,
  readMeasure,
  warnOfImageAddresses,
  warnOfUnreadColumns,
} from './common-cells.ts';
import { Sheet } from './sheet.ts';
import { wooField } from './woocommerce-columns.ts';

type WooSheet = Sheet<string>;

const MEASURES = { weight: 'Net weight', length: 'Length', width: 'Width', height: 'Height' };
/** What a variation has for an option in which it is sold with any value. */
const ANY = 'Any';

const isOfType = (sheet: WooSheet, row: TableRow, type: string) =>
  nameKey(sheet.raw(row, 'type') ?? '')
    .split(/ ?, ?/)
    .includes(type);
const isHidden = (sheet: WooSheet, row: TableRow) =>
  /^'?(0|-1|false)$/i.test(sheet.raw(row, 'published') ?? '');

function optionsOf(sheet: WooSheet, row: TableRow): { name: string; value: string }[] {
  const options = [];
  for (let number = 1; sheet.has(`attribute${number}name`); number += 1) {
    const name = sheet.name(row, `attribute${number}name`);
    if (name) options.push({ name, value: unescapeName(sheet.name(row, `attribute${number}values`) ?? ANY) });
  }
  return options;
}

/** A variation has its parent's weight and size unless it has its own. 0 is one that nobody entered. */
function variationOf(
  sheet: WooSheet,
  row: TableRow,
  parent: TableRow | undefined,
  currency: string,
): VariationRow {
  const measure = (field: keyof typeof MEASURES) => {
    const unit = unitNamed(/(\p{L}+)\W*$/u.exec(sheet.columnName(field) ?? '')?.[1] ?? '', MEASURES[field]);
    return (
      readMeasure(sheet, sheet.raw(row, field) || !parent ? row : parent, field, {
        as: MEASURES[field],
        unit,
      }) || undefined
    );
  };
  return {
    row: row.row,
    values: [],
    sku: sheet.code(row, 'sku'),
    barcode: sheet.code(row, 'gtinupceanorisbn'),
    price: readAmount(sheet, row, 'regularprice', currency),
    netWeightKg: measure('weight'),
    lengthCm: measure('length'),
    widthCm: measure('width'),
    heightCm: measure('height'),
  };
}

function withChildren(sheet: WooSheet, children: TableRow[], parent: TableRow | undefined, currency: string) {
  const options = children.map((row) => optionsOf(sheet, row));
  const types = groupBy(options.flat(), ({ name }) => nameKey(name));
  return {
    typeNames: types.size > 0 ? [...types.values()].map(([first]) => first?.name ?? '') : undefined,
    variations: children.map((row, index): VariationRow => ({
      ...variationOf(sheet, row, parent, currency),
      status: isHidden(sheet, row) ? 'archived' : undefined,
      values: [...types.keys()].map(
        (key) => options[index]?.find(({ name }) => nameKey(name) === key)?.value ?? ANY,
      ),
    })),
  };
}

function productOf(
  sheet: WooSheet,
  row: TableRow,
  code: string,
  children: TableRow[],
  currency: string,
): ProductRow {
  const field = sheet.raw(row, 'description') ? 'description' : 'shortdescription';
  return {
    row: row.row,
    code,
    name: sheet.name(row, 'name'),
    description: readDescription(sheet, row, field, sheet.raw(row, field)?.replaceAll('\\n', '\n')),
    status: sheet.raw(row, 'published') === undefined ? undefined : isHidden(sheet, row) ? 'draft' : 'active',
    categories: sheet.paths(row, 'categories', ',', '>'),
    tags: sheet.paths(row, 'tags', ',')?.flat(),
    ...(children.length > 0 || isOfType(sheet, row, 'variable')
      ? withChildren(sheet, children, row, currency)
      : { variations: [variationOf(sheet, row, undefined, currency)] }),
  };
}

export function readWooCommerce(
  table: Table,
  { currency, decimalMark }: { currency: string; decimalMark?: DecimalMark },
  problems: Problems,
): CatalogueRows {
  const sheet = new Sheet(table, { fieldOf: wooField, isOfProduct: () => false }, problems);
  sheet.findDecimalMarks(['regularprice', ...Object.keys(MEASURES)], decimalMark);
  const isChild = (row: TableRow) => isOfType(sheet, row, 'variation');
  const orphans = groupBy(sheet.rows.filter(isChild), (row) =>
    nameKey(sheet.code(row, 'parent') ?? '').replace(/^id: /, 'id:'),
  );
  const products = new Map<string, ProductRow>();

  for (const row of sheet.rows.filter((each) => !isChild(each))) {
    const [sku, id] = [sheet.code(row, 'sku'), sheet.raw(row, 'id')];
    const code = sku ?? (id && `WOO-${id}`);
    const twin = products.get(nameKey(code ?? ''));
    if (isOfType(sheet, row, 'grouped')) {
      const message = `"${sheet.raw(row, 'name') ?? code}" is a grouped product, and was not imported. Make a bundle of its parts.`;
      problems.warnings.push({
        code: 'grouped_product',
        row: row.row,
        column: sheet.columnName('type'),
        message,
      });
    } else if (!code) sheet.refuse(row, 'sku', 'missing_sku', 'The row has neither a SKU nor an ID.');
    else if (twin)
      sheet.refuse(row, 'sku', 'contradiction', `Row ${twin.row} has the same SKU.`, {
        otherRows: [twin.row],
      });
    else {
      const keys = [nameKey(code), `id:${id}`];
      const children = keys.flatMap((key) => orphans.get(key) ?? []).toSorted((a, b) => a.row - b.row);
      for (const key of keys) orphans.delete(key);
      products.set(nameKey(code), productOf(sheet, row, code, children, currency));
    }
  }
  // A parent that is named by its SKU may be in the catalogue already.
  for (const [key, children] of orphans) {
    const [first] = children;
    if (first && key !== '' && !key.startsWith('id:'))
      products.set(key, {
        row: first.row,
        code: sheet.code(first, 'parent') ?? '',
        ...withChildren(sheet, children, undefined, currency),
      });
    else
      for (const row of children)
        sheet.refuse(
          row,
          'parent',
          'missing_parent',
          'The file has no product that is this variation’s parent.',
        );
  }

  warnOfImageAddresses(
    sheet.rows.flatMap((row) => splitAt(sheet.raw(row, 'images') ?? '', ',').filter(Boolean)),
    problems,
  );
  warnOfUnreadColumns(sheet);
  return {
    products: [...products.values()],
    columns: {
      name: sheet.columnName('name') ?? 'Name',
      sku: sheet.columnName('sku'),
      options: sheet.columnName('attribute1values'),
    },
  };
}
