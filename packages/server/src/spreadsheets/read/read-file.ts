import type { FileDescription, ImportChoices } from '@varia/core/api/endpoints/imports.ts';
import { FileRefusal, isObstacle, type Problems } from '../rows/problems.ts';
import type { CatalogueRows } from '../rows/rows.ts';
import { headerKey, looksNumeric, type Table, type TableRow } from '../tables/table.ts';
import { isSignOf } from './common-cells.ts';
import { readCsv } from './csv.ts';
import { passingOver } from './find-table.ts';
import { mapColumns, signatureOf } from './mapping.ts';
import { readOwnColumns } from './own-columns.ts';
import { picturesByRow } from './row-pictures.ts';
import { isShopifyHeader } from './shopify-columns.ts';
import { readShopify } from './shopify.ts';
import { isWooHeader } from './woocommerce-columns.ts';
import { readWooCommerce } from './woocommerce.ts';

export interface Known {
  baseCurrency: string;
  /** The mapping that was last imported with, by the layout's signature. */
  layouts: ReadonlyMap<string, Record<string, string>>;
}

/** As far as the file could be read. There are `rows` only if `problems` has no obstacle. */
export interface Reading {
  file?: FileDescription;
  table?: Table;
  rows?: CatalogueRows;
  /** What to remember once the file is imported. */
  layout?: { signature: string; targets: Record<string, string> };
}

async function readTable(content: Buffer, choices: ImportChoices, problems: Problems) {
  const blank = { sheets: [], sheet: null, encoding: null, separator: null, pictures: [] };
  if (content.toString('latin1', 0, 4) !== 'PK\x03\x04')
    return { ...blank, ...(await readCsv(content, choices, problems)) };
  const { readWorkbook } = await import('./read-workbook.ts');
  return { ...blank, ...(await readWorkbook(content, choices, problems)) };
}

/** Price lists have headings between their rows, notes under them, and sums without a label. */
function productRowsOf(
  { header, rows }: Table,
  targets: string[],
  isOwnLayout: boolean,
  problems: Problems,
): Table {
  const naming = targets.flatMap((target, index) =>
    /^(SKU|Product (code|name)|Variation ID|Supplier item number)$/.test(target) ? index : [],
  );
  const last = rows.at(-1);
  const isSum =
    rows.length > 2 &&
    last?.cells.every((cell, index) => cell === '' || (looksNumeric(cell) && !naming.includes(index)));
  const counted = passingOver(rows, 'a total', (row) => row === last && Boolean(isSum), problems);
  if (isOwnLayout || targets.length < 3) return { header, rows: counted };
  const firstColumn = header.cells.findIndex(Boolean);
  function isText({ cells }: TableRow): boolean {
    const count = cells.filter(Boolean).length;
    return cells[firstColumn] ? count === 1 || (count === 2 && /:(\s|$)/.test(cells[firstColumn])) : false;
  }
  return { header, rows: passingOver(counted, 'a heading or a note', isText, problems) };
}

/** `Price (¥)` could be yen or yuan, but is no dollars. */
function askAboutSign({ columns }: FileDescription, currency: string, problems: Problems): void {
  if (columns.some(({ target }) => target === 'Currency')) return;
  for (const { name } of columns.filter(({ target }) => target === 'Price' || target === 'Cost')) {
    const [sign = ''] = /\p{Sc}/u.exec(name) ?? [];
    if (!isSignOf(currency, sign))
      problems.errors.push({
        code: 'choose_currency',
        column: name,
        message: `"${name}" is not in ${currency}. Which currency is it in?`,
        flags: 'Say so with --currency.',
      });
  }
}

function askAboutSupplier(
  { supplier, currency, priceIs }: ImportChoices,
  { products }: CatalogueRows,
  problems: Problems,
): void {
  if (supplier === undefined) return;
  const variations = products.flatMap((product) => product.variations);
  if (
    priceIs === undefined &&
    variations.some(({ price }) => price !== undefined) &&
    variations.every(({ cost }) => cost === undefined)
  )
    problems.errors.push({
      code: 'choose_price_is',
      message: 'Is the price in this sheet our cost, or what we sell at?',
      flags: 'Say so with --price-is cost or --price-is price.',
    });
  if (
    currency === undefined &&
    variations.some((row) => (row.price && !row.currency) || (row.cost && !row.costCurrency))
  )
    problems.errors.push({
      code: 'choose_currency',
      message: 'Which currency are the supplier’s prices in?',
      flags: 'Say so with --currency.',
    });
}

async function read(
  content: Buffer,
  choices: ImportChoices,
  known: Known,
  problems: Problems,
): Promise<Reading> {
  const { table, pictures, ...form } = await readTable(content, choices, problems);
  const { cells } = table.header;
  const shop = isShopifyHeader(cells)
    ? ('shopify' as const)
    : isWooHeader(cells)
      ? ('woocommerce' as const)
      : undefined;
  const signature = signatureOf(table);
  const remembered = known.layouts.get(signature);
  const mapping = shop
    ? { layout: shop, columns: [], priceColumns: [] }
    : mapColumns(table, choices, remembered, problems);
  const file: FileDescription = {
    ...form,
    ...mapping,
    columns: mapping.columns.map((column) => ({
      ...column,
      samples: [...new Set(column.samples)].slice(0, 3).map((text) => text.slice(0, 60)),
    })),
    headerRow: table.header.row,
    rows: table.rows.length,
    pictures: pictures.length,
    isRemembered: remembered !== undefined,
  };
  askAboutSign(file, choices.currency ?? known.baseCurrency, problems);
  if (shop && (choices.columns ?? choices.priceColumn) !== undefined)
    problems.errors.push({
      code: 'not_mapped',
      message:
        'A shop’s export is read by its own headers, so its columns cannot be mapped. Rename the header in the file.',
    });
  if (table.rows.length === 0)
    problems.errors.unshift({
      code: 'empty_file',
      message: 'The file has a header, but no products under it.',
    });
  if (problems.errors.some(isObstacle)) return { file };

  const options = { currency: choices.currency ?? known.baseCurrency, decimalMark: choices.decimalMark };
  const targets = file.columns.map(({ target }) => target);
  const rows = shop
    ? { shopify: readShopify, woocommerce: readWooCommerce }[shop](table, options, problems)
    : readOwnColumns(
        productRowsOf(table, targets, file.layout === 'own', problems),
        targets,
        options,
        problems,
      );
  // In a row whose cells are shifted, what else is wrong with them follows from that.
  const shifted = new Set(problems.errors.flatMap(({ code, row }) => (code === 'too_many_cells' ? row : [])));
  problems.errors = problems.errors.filter(
    ({ code, row }) => code === 'too_many_cells' || row === undefined || !shifted.has(row),
  );
  askAboutSupplier(choices, rows, problems);
  if (problems.errors.some(isObstacle)) return { file };
  // A column that is empty this time has shown nothing about what it holds.
  const settled = file.columns
    .filter(({ samples }) => samples.length > 0)
    .map(({ name, target }) => [headerKey(name), target] as const);
  const isWorthRemembering =
    !shop && (file.layout === 'other' || Object.keys(choices.columns ?? {}).length > 0);
  return {
    file,
    table,
    rows: { ...rows, currency: choices.currency, pictures: await picturesByRow(pictures, table, problems) },
    layout: isWorthRemembering
      ? {
          signature,
          targets: { ...remembered, ...Object.fromEntries(settled) },
        }
      : undefined,
  };
}

export function readCatalogueFile(
  content: Buffer,
  choices: ImportChoices,
  known: Known,
  problems: Problems,
): Promise<Reading> {
  return read(content, choices, known, problems).catch((error: unknown) => {
    if (!(error instanceof FileRefusal)) throw error;
    problems.errors.push(error.problem);
    return {};
  });
}
