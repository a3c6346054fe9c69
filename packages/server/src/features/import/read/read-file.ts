import type { Problems } from '../problems.ts';
import type { CatalogueRows } from '../rows.ts';
import { decodeText } from './decode.ts';
import type { DecimalMark } from './numbers.ts';
import { isShopifyHeader } from './shopify-columns.ts';
import { readShopify } from './shopify.ts';
import { readTable } from './table.ts';

/** What a file cannot always say for itself. */
export interface ReadOptions {
  currency?: string;
  decimalMark?: DecimalMark;
  encoding?: string;
}

/** Null if the file has errors, which are then in `problems`. */
export function readCatalogueFile(
  content: Buffer,
  { currency, decimalMark, encoding }: ReadOptions,
  baseCurrency: string,
  problems: Problems,
): CatalogueRows | null {
  const text = decodeText(content, encoding, problems);
  if (text === null) return null;

  const table = readTable(text, isShopifyHeader, problems);
  if (text.trim() === '') {
    problems.errors.push({ code: 'empty_file', message: 'The file is empty.' });
  } else if (!table) {
    const message =
      'This is not a Shopify product file: no header with "Handle" or "URL handle" and a product\'s columns was found.';
    problems.errors.push({ code: 'unknown_layout', row: 1, column: 'Handle', message });
  } else if (table.rows.length === 0) {
    problems.errors.push({ code: 'empty_file', message: 'The file has a header, but no products under it.' });
  }
  if (!table || problems.errors.length > 0) return null;

  const rows = readShopify(table, { currency: currency ?? baseCurrency, decimalMark }, problems);
  return problems.errors.length > 0 ? null : { ...rows, currency };
}
