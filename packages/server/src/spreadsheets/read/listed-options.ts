import { valueCodeOf } from '@varia/core/catalogue/codes.ts';
import { withoutIdentity } from '@varia/core/catalogue/product-fields.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { ProductRow, VariationRow } from '../../catalogue/plan/rows.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import type { TableRow } from '../tables/table.ts';
import type { MappedSheet } from './mapped-sheet.ts';
import { ANY, listedOptions } from './options.ts';

/* A product's own row may list its options. None of them may get lost, whatever rows its variations have. */

type Varied = Pick<ProductRow, 'typeNames' | 'variations'>;

const firstValueField = ({ pairNumbers: [first] }: MappedSheet) => `Option ${first} value`;

/** A product that has no rows for its variations is sold in every combination, each with the row's figures. */
export function everyCombination(sheet: MappedSheet, row: TableRow, own: VariationRow): Varied {
  const options = listedOptions(sheet, row);
  const field = firstValueField(sheet);
  if (options.length === 0) return { variations: [own] };
  if (sheet.layout === 'woocommerce') {
    const names = someOf(options.map(({ name }) => name));
    sheet.note(
      row,
      field,
      'not_options',
      t('A simple product has no variations, so its attributes were left out: {names}.', { names }),
    );
    return { variations: [own] };
  }
  const count = options.reduce((product, { values }) => product * values.length, 1);
  if (
    count > limits.variationsPerProduct ||
    options.some(({ values }) => values.some(({ length }) => length > limits.nameLength))
  ) {
    const message = t(
      'The row lists too much. A product can have {variationsPerProduct} variations, and a value {nameLength} characters.',
      {
        variationsPerProduct: formatNumber(limits.variationsPerProduct),
        nameLength: limits.nameLength,
      },
    );
    sheet.refuse(row, field, 'too_many_variations', message, { isOfProduct: true });
    return { variations: [own] };
  }
  const typeNames = options.map(({ name }) => name);
  const combinations = options.reduce<string[][]>(
    (all, { values }) => all.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
  if (count === 1) return { typeNames, variations: [{ ...own, values: combinations.flat() }] };
  sheet.note(
    row,
    field,
    'combined',
    t('The product has no rows for its variations, so it gets every combination of its options.'),
  );
  const shared = Object.fromEntries(Object.entries(own).filter(([name]) => !(name in withoutIdentity())));
  return {
    typeNames,
    variations: combinations.map((values) => ({
      ...shared,
      row: own.row,
      values,
      sku: own.sku && [own.sku, ...values.map(valueCodeOf)].join('-'),
    })),
  };
}

/** Warns of the values that the product's row lists and no variation has. */
export function noteUnusedValues(sheet: MappedSheet, row: TableRow, { variations }: Varied): void {
  const used = new Set(variations.flatMap(({ values }) => values.map(nameKey)));
  const unused = listedOptions(sheet, row).flatMap(({ values }) =>
    values.filter((value) => !used.has(nameKey(value))),
  );
  if (unused.length > 0 && !used.has(nameKey(ANY)))
    sheet.note(
      row,
      firstValueField(sheet),
      'unused_values',
      t('The product lists {values}, which none of its variations in the file has.', {
        values: someOf(unused.map((value) => value.slice(0, 40))),
      }),
    );
}
