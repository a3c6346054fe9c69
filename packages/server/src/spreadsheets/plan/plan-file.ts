import type { ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { planRows } from '../../catalogue/plan/plan-rows.ts';
import type { Plan } from '../../catalogue/plan/plan.ts';
import { byRow, type PlanProblems, type Problem, type Problems } from '../../catalogue/plan/problems.ts';
import { rowNumbersOf, type CatalogueRows, type ProductRow } from '../../catalogue/plan/rows.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { warnOfEditedFigures } from './edited-figures.ts';
import { guardLaterChanges } from './older-export.ts';
import { noteDeleted, rowsDeletedSince, withTodaysNames } from './since-export.ts';
import { asSupplierSheet } from './supplier-sheet.ts';
import { withCodesForNames } from './named-rows.ts';

export interface Outcome extends Problems {
  /** Of the rows that are not refused. */
  plan: Plan;
  /** At least one reason for each refused row, in their order. */
  refused: Problem[];
}

const takenAlong = (row: number, cause: Problem): Problem => ({
  code: 'refused_with',
  row,
  message: t('Refused with row {row}: {message}', { row: cause.row, message: cause.message }),
});

/** The errors, and a reason for each row that they take with them. */
function reasonsOf(products: readonly ProductRow[], errors: readonly Problem[]): Problem[] {
  const reasons = new Map(errors.map((error) => [error.row, error]));
  const along: Problem[] = [];
  const refuse = (rows: readonly number[], cause: Problem) => {
    for (const row of rows.filter((each) => !reasons.has(each))) {
      along.push(takenAlong(row, cause));
      reasons.set(row, cause);
    }
  };
  for (const error of errors) refuse(error.otherRows ?? [], error);

  const ofProducts = new Map(
    errors.filter(({ isOfProduct }) => isOfProduct).map((error) => [error.row, error]),
  );
  const causes = new Map<string, Problem>();
  const productKey = ({ code, row }: ProductRow) => nameKey(code) || ` ${row}`;
  for (const product of errors.length > 0 ? products : []) {
    const isParentRow = product.variations.every(({ row }) => row !== product.row);
    const cause =
      rowNumbersOf(product)
        .map((row) => ofProducts.get(row))
        .find(Boolean) ?? (isParentRow ? reasons.get(product.row) : undefined);
    if (cause) causes.set(productKey(product), cause);
  }
  for (const product of causes.size > 0 ? products : []) {
    const cause = causes.get(productKey(product));
    if (cause) refuse(rowNumbersOf(product), cause);
  }
  return byRow([...errors, ...along]);
}

/** A refused row may be the one that names its product, so it stays for that while another row of it does. */
function without(refused: ReadonlySet<number | undefined>, products: ProductRow[]): ProductRow[] {
  const thinned = products.map((product) => ({
    ...product,
    variations: product.variations.filter(({ row }) => !refused.has(row)),
  }));
  const living = new Set(
    thinned.flatMap(({ code, variations }) => (code !== '' && variations.length > 0 ? nameKey(code) : [])),
  );
  return thinned.flatMap((product, index) => {
    if (product.variations.length > 0) return product;
    if (products[index]?.variations.length === 0) return refused.has(product.row) ? [] : product;
    return living.has(nameKey(product.code)) ? { ...product, typeNames: undefined } : [];
  });
}

function withoutRows(numbers: ReadonlySet<number | undefined>, rows: CatalogueRows): CatalogueRows {
  if (numbers.size === 0) return rows;
  const notes = new Map([...(rows.notes ?? [])].filter(([row]) => !numbers.has(row)));
  return { ...rows, products: without(numbers, rows.products), notes };
}

/** Plans again without the rows that are refused, until the rest has no error. */
export async function planWithoutRefused(
  queries: Queries,
  read: CatalogueRows,
  ofReading: Problems,
  { supplier, priceIs, takeBack = false, mayAddTemplates }: ImportChoices & { mayAddTemplates: boolean },
): Promise<Outcome> {
  const ofAge: Problems = { warnings: [], errors: [] };
  const deleted = await rowsDeletedSince(queries, read);
  const rows = await withTodaysNames(
    queries,
    takeBack ? read : withoutRows(new Set(deleted.map(({ row }) => row)), read),
    takeBack,
    ofAge,
  );
  let { errors } = ofReading;
  let refusedBefore = -1;
  for (;;) {
    const refused = reasonsOf(rows.products, errors);
    const numbers = new Set(refused.map(({ row }) => row));
    if (numbers.size === refusedBefore) throw new Error(`An error refuses no row: ${errors.at(-1)?.message}`);
    refusedBefore = numbers.size;

    const attempt: PlanProblems = { warnings: [], errors: [], placeOf: (row) => t('Row {row}', { row }) };
    const rest = withoutRows(numbers, rows);
    const ours =
      supplier === undefined
        ? await withCodesForNames(queries, rest, attempt)
        : await asSupplierSheet(queries, rest, supplier, priceIs, attempt);
    const plan = await planRows(queries, ours, attempt, {
      mayAddTemplates,
      async amend(planned, matches) {
        if (ours.notes?.size) await guardLaterChanges(queries, planned, ours.notes, takeBack, attempt);
        noteDeleted(planned, deleted, takeBack, attempt);
        await warnOfEditedFigures(queries, matches, attempt);
      },
    });
    if (attempt.errors.length === 0)
      return {
        plan,
        refused,
        errors,
        warnings: [...ofReading.warnings, ...ofAge.warnings, ...attempt.warnings],
      };
    errors = [...errors, ...attempt.errors];
  }
}
