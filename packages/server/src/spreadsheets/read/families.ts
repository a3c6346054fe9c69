import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { Big } from 'big.js';
import type { ProductRow, VariationRow } from '../../catalogue/plan/rows.ts';
import { given } from '../../platform/db/rows.ts';
import { rowKindOf, statusNamed } from '../columns/words.ts';
import type { TableRow } from '../tables/table.ts';
import { readAmount, readStatus } from './common-cells.ts';
import type { MappedSheet } from './mapped-sheet.ts';
import { ANY, namedOptions, optionsOf, type Option, listedOptions } from './options.ts';
import { amountsOf, productOf, variationOf } from './row-cells.ts';
import { everyCombination, noteUnusedValues } from './listed-options.ts';

/*
 * A file in which a product has a row of its own, and its variations have others. A variation names its parent,
 * is listed by it, shares its code, or stands under it.
 */

interface Child {
  row: TableRow;
  /** As its parent lists them. */
  options?: Option[];
}

const kindOf = (sheet: MappedSheet, row: TableRow) => rowKindOf(sheet.raw(row, 'Row type') ?? '');
const cellKey = (sheet: MappedSheet, row: TableRow, field: string) =>
  nameKey(sheet.code(row, field) ?? '').replace(/^id: /, 'id:');

export const hasFamilies = (sheet: MappedSheet) =>
  sheet.layout === 'woocommerce' ||
  sheet.has('Parent') ||
  sheet.has('List of variations') ||
  sheet.rows.some(
    (row) =>
      kindOf(sheet, row) === 'child' ||
      (kindOf(sheet, row) === 'single' && listedOptions(sheet, row).some(({ values }) => values.length > 1)),
  );

/** By SKU, the variations that parents list as `sku=ST-S,size=S|sku=ST-M,size=M`. */
function listedChildren(sheet: MappedSheet): Map<string, { parent: TableRow; options: Option[] }> {
  const listed: ReturnType<typeof listedChildren> = new Map();
  const skus = new Set(
    sheet.has('List of variations') ? sheet.rows.map((row) => cellKey(sheet, row, 'SKU')) : [],
  );
  for (const parent of sheet.rows)
    for (const item of sheet.raw(parent, 'List of variations')?.split('|') ?? []) {
      const options = namedOptions(item) ?? [{ name: 'sku', value: item }];
      const sku = options.find(({ name }) => nameKey(name) === 'sku')?.value ?? '';
      if (skus.has(nameKey(sku)) && sku !== '')
        listed.set(nameKey(sku), {
          parent,
          options: options.filter(({ name }) => !/^(sku|default)$/i.test(name)),
        });
      else
        sheet.refuse(
          parent,
          'List of variations',
          'missing_variation',
          t('It lists "{sku}", which has no row in the file.', { sku: (sku || item).slice(0, 40) }),
        );
    }
  return listed;
}

/** Sorts the rows into products with their variations, and variations whose parent the file lacks. */
function familiesOf(sheet: MappedSheet) {
  const listed = listedChildren(sheet);
  function isChild(row: TableRow): boolean {
    const kind = kindOf(sheet, row);
    const parent = cellKey(sheet, row, 'Parent');
    if (sheet.layout === 'woocommerce' || kind === 'child') return kind === 'child';
    return (
      listed.has(cellKey(sheet, row, 'SKU')) ||
      !['', '0', cellKey(sheet, row, 'SKU'), cellKey(sheet, row, 'Row ID')].includes(parent)
    );
  }
  const rows = sheet.rows.filter((row) => kindOf(sheet, row) !== 'image');
  const families = new Map(rows.filter((row) => !isChild(row)).map((row): [TableRow, Child[]] => [row, []]));
  const byKey = new Map<string, TableRow>();
  for (const field of ['SKU', 'Product code', 'Row ID'])
    for (const row of families.keys()) {
      const key = cellKey(sheet, row, field);
      const keys =
        field !== 'Row ID' ? [key] : sheet.layout === 'woocommerce' ? [`id:${key}`] : [key, `id:${key}`];
      for (const each of key === '' ? [] : keys) if (!byKey.has(each)) byKey.set(each, row);
    }

  const orphans: TableRow[] = [];
  let above: TableRow | undefined;
  for (const row of rows) {
    if (families.has(row)) above = row;
    else {
      const { parent: lister, options } = listed.get(cellKey(sheet, row, 'SKU')) ?? {};
      const named = cellKey(sheet, row, 'Parent') || cellKey(sheet, row, 'Product code');
      const parent =
        lister ??
        (named !== '' || sheet.has('Parent') || sheet.layout === 'woocommerce' ? byKey.get(named) : above);
      if (!(parent && families.get(parent)?.push({ row, options }))) orphans.push(row);
    }
  }
  return { families, orphans };
}

/** A shop marks each variation of a draft as one too, which says nothing about the variation. */
function statusOfChild(
  sheet: MappedSheet,
  row: TableRow,
  parent: TableRow | undefined,
): VariationRow['status'] {
  const own = readStatus(sheet, row, 'Status');
  const text = parent && sheet.raw(parent, 'Status');
  if (own === undefined || own === 'active') return own;
  const followsParent = sheet.raw(row, 'Status') !== '0' && text !== undefined && statusNamed(text) === own;
  return followsParent || (parent && text === sheet.raw(row, 'Status') && sheet.layout !== 'woocommerce')
    ? undefined
    : 'archived';
}

/** A variation without a price or cost of its own has its parent's, and its surcharge goes on top of the price. */
function withParentsAmounts(
  sheet: MappedSheet,
  row: TableRow,
  own: VariationRow,
  parent: Partial<VariationRow> | undefined,
  currency: string,
): VariationRow {
  const takesPrice = own.price === undefined && parent?.price !== undefined;
  const takesCost = own.cost === undefined && parent?.cost !== undefined;
  if (takesPrice || takesCost)
    sheet.note(
      row,
      takesPrice ? 'Price' : 'Cost',
      'parents_amount',
      t('The variation has none of its own, so it takes that of its product’s row.'),
    );
  const variation = {
    ...own,
    ...(takesPrice && { price: parent.price, currency: parent.currency }),
    ...(takesCost && { cost: parent.cost, costCurrency: parent.costCurrency }),
  };
  const surcharge = takesPrice && readAmount(sheet, row, 'Surcharge', variation.currency ?? currency);
  return given(
    surcharge ? { ...variation, price: new Big(surcharge).plus(variation.price ?? 0).toFixed() } : variation,
  );
}

function withChildren(sheet: MappedSheet, children: Child[], parent: TableRow | undefined, currency: string) {
  const options = children.map((child) =>
    child.options?.length ? child.options : optionsOf(sheet, child.row, parent),
  );
  const types = groupBy(options.flat(), ({ name }) => nameKey(name));
  // A variation has its parent's weight and size unless it has its own.
  const inherited = parent && {
    ...sheet.sides(parent, ['Size', 'Length', 'Width', 'Height']),
    netWeightKg: sheet.measure(parent, 'Net weight'),
  };
  // WooCommerce sells no variation at its parent's price, and a row that is a variation itself lends none.
  const lends = parent && sheet.layout !== 'woocommerce' && children[0]?.row !== parent;
  const lender = lends ? amountsOf(sheet, parent, currency) : undefined;
  return {
    typeNames: types.size > 0 ? [...types.values()].map(([first]) => first?.name ?? '') : undefined,
    variations: children.map(({ row }, index): VariationRow => {
      const values = [...types].map(([key, [first]]) => {
        const value = options[index]?.find(({ name }) => nameKey(name) === key)?.value;
        if (value === undefined && sheet.layout !== 'woocommerce')
          sheet.refuse(
            row,
            'SKU',
            'missing_value',
            t('The variation needs a value for "{name}".', { name: first?.name }),
          );
        return value ?? ANY;
      });
      return given({
        ...inherited,
        status: statusOfChild(sheet, row, parent),
        ...withParentsAmounts(sheet, row, variationOf(sheet, row, values, currency), lender, currency),
      });
    }),
  };
}

/** The variations of a product that has no rows for any. Its own row may still give options. */
function ownVariations(
  sheet: MappedSheet,
  row: TableRow,
  currency: string,
): Pick<ProductRow, 'typeNames' | 'variations'> {
  const own = variationOf(sheet, row, [], currency);
  if (listedOptions(sheet, row).length > 0 || sheet.layout === 'woocommerce')
    return everyCombination(sheet, row, own);
  if (sheet.raw(row, 'Option values') !== undefined || sheet.filledOfKind(row, 'option').length > 0) {
    const options = optionsOf(sheet, row);
    return {
      typeNames: options.map(({ name }) => name),
      variations: [{ ...own, values: options.map(({ value }) => value) }],
    };
  }
  return { variations: [own] };
}

function productWith(sheet: MappedSheet, row: TableRow, children: Child[], currency: string): ProductRow {
  const product = productOf(sheet, row);
  if (children.length === 0 && kindOf(sheet, row) !== 'parent')
    return { ...product, ...ownVariations(sheet, row, currency) };
  // Without its variations it can change a stored product, and the planner refuses it as a new one.
  const listed = listedOptions(sheet, row).map(({ name }) => name);
  if (children.length === 0 && listed.length > 0 && sheet.layout !== 'woocommerce')
    return { ...product, typeNames: listed };
  // Where rows have no type, the first variation often stands for the product, and the others name it.
  const isOneOfThem =
    !sheet.has('Row type') &&
    !sheet.has('List of variations') &&
    optionsOf(sheet, row).some(({ value }) => !/[,;]\s|;/.test(value));
  const all = isOneOfThem ? [{ row }, ...children] : children;
  const varied = withChildren(sheet, all, row, currency);
  noteUnusedValues(sheet, row, varied);
  return { ...product, ...varied };
}

export function readFamilies(sheet: MappedSheet, currency: string): ProductRow[] {
  const { families, orphans } = familiesOf(sheet);
  const products = new Map<string, ProductRow>();
  for (const [row, children] of families) {
    const id = sheet.code(row, 'Row ID');
    const code =
      sheet.code(row, 'Product code') ??
      sheet.code(row, 'SKU') ??
      (id && sheet.layout === 'woocommerce' ? `WOO-${id}` : id);
    const twin = products.get(nameKey(code ?? ''));
    if (kindOf(sheet, row) === 'group') {
      const message = t('"{name}" is a grouped product, and was not imported. Make a bundle of its parts.', {
        name: sheet.raw(row, 'Product name') ?? code,
      });
      sheet.problems.warnings.push({
        code: 'grouped_product',
        row: row.row,
        column: sheet.columnName('Row type'),
        message,
      });
    } else if (!code) sheet.refuse(row, 'SKU', 'missing_sku', t('The row has neither a SKU nor an ID.'));
    else if (twin)
      sheet.refuse(row, 'SKU', 'contradiction', t('Row {row} has the same SKU.', { row: twin.row }), {
        otherRows: [twin.row],
      });
    else products.set(nameKey(code), { ...productWith(sheet, row, children, currency), code });
  }
  // A parent that is named by its SKU may be in the catalogue already.
  for (const [key, rows] of groupBy(orphans, (row) => cellKey(sheet, row, 'Parent'))) {
    const [first] = rows;
    if (first && key !== '' && !key.startsWith('id:') && !products.has(key))
      products.set(key, {
        row: first.row,
        code: sheet.code(first, 'Parent') ?? '',
        ...withChildren(
          sheet,
          rows.map((row) => ({ row })),
          undefined,
          currency,
        ),
      });
    else
      for (const row of rows)
        sheet.refuse(
          row,
          'Parent',
          'missing_parent',
          t('The file has no product that is this variation’s parent.'),
        );
  }
  return [...products.values()];
}
