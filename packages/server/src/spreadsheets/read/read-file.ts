import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { type Problem, type Problems } from '../../catalogue/plan/problems.ts';
import type { CatalogueRows } from '../../catalogue/plan/rows.ts';
import { fieldOf } from '../columns/column.ts';
import { doubtfulColumns } from '../columns/doubts.ts';
import { mapColumns, type Mapping } from '../columns/mapping.ts';
import { isShopifyHeader, shopifyField } from '../columns/shopify-columns.ts';
import { isObstacle } from '../tables/file-problems.ts';
import { type Table } from '../tables/table.ts';
import { readMappedRows } from './mapped-rows.ts';
import { askAboutSign, askAboutSupplier } from './price-questions.ts';
import { withoutNotes, withoutTotals } from './other-rows.ts';
import { picturesByRow } from './row-pictures.ts';
import { readShopify } from './shopify.ts';
import { guessTarget } from '../columns/aliases.ts';
import { toRemember } from '../columns/choices.ts';
import { ownHeader } from '../columns/own-headers.ts';
import { wooTarget } from '../columns/woocommerce-columns.ts';
import { toldMarks } from './decimal-marks.ts';
import type { Known, Lesson } from './layouts.ts';
import { openSheet, type SheetKind } from './open-sheet.ts';
import { withContinuedRows } from './continued-rows.ts';

/* From a sheet of products to the planner's rows. */

/** Shopify's export is read by its own headers, so its columns are not mapped. */
const productSheet: SheetKind<Mapping | { layout: 'shopify'; columns: [] }> = {
  meaningOf: (cell) =>
    ownHeader(cell)?.field ?? shopifyField(cell) ?? wooTarget(cell) ?? guessTarget(cell)?.field,
  map: (table, ...rest) =>
    isShopifyHeader(table.header.cells) ? { layout: 'shopify', columns: [] } : mapColumns(table, ...rest),
};

/** As far as the file could be read. There are `rows` only if `problems` has no obstacle. */
export interface Reading {
  /** The user's, with those of last time. */
  choices: ImportChoices;
  file?: FileDescription;
  table?: Table;
  rows?: CatalogueRows;
  /** Questions that matter only if the file adds products. */
  doubts?: Problem[];
  lesson?: Lesson;
}

/** Without a mapping, the table is Shopify's. */
function readRows(
  table: Table,
  mapping: Mapping | undefined,
  choices: ImportChoices,
  currency: string,
  problems: Problems,
): CatalogueRows {
  const fields = mapping?.columns.map(fieldOf) ?? table.header.cells.map(shopifyField);
  // A shop's or Varia's own export has no headings or notes between its rows.
  const products =
    mapping?.layout === 'other'
      ? withoutNotes(withoutTotals(withContinuedRows(table, fields), fields, problems), problems)
      : withoutTotals(table, fields, problems);
  const numbers = { currency, markOf: toldMarks(choices) };
  const rows = mapping
    ? readMappedRows(products, mapping, numbers, problems)
    : readShopify(products, numbers, problems);
  // In a row whose cells are shifted, what else is wrong with them follows from that.
  const shifted = new Set(problems.errors.flatMap(({ code, row }) => (code === 'too_many_cells' ? row : [])));
  problems.errors = problems.errors.filter(
    ({ code, row }) => code === 'too_many_cells' || row === undefined || !shifted.has(row),
  );
  return rows;
}

/** Other people's layouts are remembered, and Varia's own only as a supplier's or with columns that the user has named. */
function targetsToRemember(
  mapping: Mapping | undefined,
  { columns = {}, priceColumn, supplier }: ImportChoices,
) {
  const isChosen = Object.keys(columns).length > 0 || supplier !== undefined || priceColumn !== undefined;
  if (mapping?.layout !== 'other' && !isChosen) return undefined;
  return toRemember(mapping?.columns ?? []);
}

export async function readCatalogueFile(
  content: Buffer,
  asked: ImportChoices,
  known: Known & { baseCurrency: string },
  problems: Problems,
): Promise<Reading> {
  const opened = await openSheet(content, productSheet, asked, known, problems);
  if (!opened) return { choices: asked };
  const { file, choices, table } = opened;
  const mapping = opened.mapping.layout === 'shopify' ? undefined : opened.mapping;
  const currency = choices.currency ?? known.baseCurrency;
  askAboutSign(file, currency, problems);
  if (!mapping && (choices.columns ?? choices.priceColumn) !== undefined)
    problems.errors.push({
      code: 'not_mapped',
      message: t(
        'A shop’s export is read by its own headers, so its columns cannot be mapped. Rename the header in the file.',
      ),
    });
  if (problems.errors.some(isObstacle)) return { choices, file };

  const rows = readRows(table, mapping, choices, currency, problems);
  askAboutSupplier(choices, rows, problems);
  if (problems.errors.some(isObstacle)) return { choices, file };
  const targets = targetsToRemember(mapping, choices);
  // A price's column is remembered among the targets. That there is none has to be remembered as an answer.
  const saysNoPrice =
    file.priceColumns.length > 0 && !mapping?.columns.some((column) => fieldOf(column) === 'Price');
  return {
    choices,
    file,
    table,
    rows: {
      ...rows,
      currency: choices.currency,
      pictures: await picturesByRow(opened.pictures, table, problems),
    },
    doubts: mapping && doubtfulColumns(opened.counted, mapping),
    lesson: {
      signature: opened.signature,
      targets: targets && { ...opened.layout?.targets, ...targets },
      choices: { ...choices, priceColumn: saysNoPrice ? '' : undefined },
      encoding: opened.answeredEncoding,
    },
  };
}
