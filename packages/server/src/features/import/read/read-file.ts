import type { Problems } from '../problems.ts';
import type { CatalogueRows } from '../rows.ts';
import { decodeText } from './decode.ts';
import type { DecimalMark } from './numbers.ts';
import { isOwnHeader, readOwnColumns } from './own-columns.ts';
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

  const table = readTable(text, (cells) => isShopifyHeader(cells) || isOwnHeader(cells), problems);
  if (text.trim() === '') {
    problems.errors.push({ code: 'empty_file', message: 'The file is empty.' });
  } else if (!table) {
    const message =
      'No header was found. A Shopify product file has "Handle" or "URL handle"; Varia\'s own columns include "SKU", "Product code" or "Variation ID".';
    problems.errors.push({ code: 'unknown_layout', row: 1, column: 'Handle', message });
  } else if (table.rows.length === 0) {
    problems.errors.push({ code: 'empty_file', message: 'The file has a header, but no products under it.' });
  }
  if (!table || problems.errors.length > 0) return null;

  const read = isShopifyHeader(table.header.cells) ? readShopify : readOwnColumns;
  const rows = read(table, { currency: currency ?? baseCurrency, decimalMark }, problems);
  return problems.errors.length > 0 ? null : { ...rows, currency };
}
