import * as v from 'valibot';
import type { VariationReference } from '../api/endpoints/variation-lists.ts';
import type { LinkedOption } from '../catalogue/variation-list.ts';
import { TypedQuantitySchema } from './quantity.ts';

interface PastedLine {
  text: string;
  outcome: { option: LinkedOption; quantity: number } | { problem: string };
}

type LookUp = (references: VariationReference[]) => Promise<(LinkedOption | null)[]>;

const CODE_HEADING = /^(variant )?(sku|barcode|ean|(item|article|product)( code| no\.?| number)?|code)$/i;
const QUANTITY_HEADING = /^(order(ed)? )?(quantity|qty\.?|pieces|pcs\.?|units)$/i;

function cellsOf(line: string): string[] {
  const bare = line.replace(/"[^"]*"/g, '');
  const separator = ['\t', ';', ','].find((candidate) => bare.includes(candidate));
  // Without a separator the quantity is the last word, as in "OSL-CH 12" or "OSL-CH x 12".
  const cells = separator
    ? line.split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`))
    : (/^(.+?)\s+(?:[x×]\s*)?(-?[\d.]+)$/i.exec(line.trim())?.slice(1) ?? [line]);
  return cells.map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/s, (_, quoted: string) => quoted.replaceAll('""', '"'))
      .trim(),
  );
}

/** Where a heading row puts the two columns. */
function columnsOf(cells: string[]): { code: number; quantity: number } | null {
  const sku = cells.findIndex((cell) => /sku$/i.test(cell));
  const code = sku >= 0 ? sku : cells.findIndex((cell) => CODE_HEADING.test(cell));
  const quantity = cells.findIndex((cell) => QUANTITY_HEADING.test(cell));
  return code >= 0 && quantity >= 0 ? { code, quantity } : null;
}

/** A code on its own counts as one. An empty cell beside it is an order form's way to say none. */
function readRow(cells: string[], columns: ReturnType<typeof columnsOf>) {
  if (columns) return { code: cells[columns.code] ?? '', quantities: [cells[columns.quantity] ?? ''] };
  if (cells.length === 1) return { code: cells[0] ?? '', quantities: ['1'] };
  const [code = '', ...others] = cells.filter((cell) => cell !== '');
  const numbers = others.filter((cell) => /^-?[\d\s.,]+$/.test(cell));
  return { code, quantities: numbers.length > 0 ? numbers : [others[0] ?? ''] };
}

function outcomeOf(option: LinkedOption | null | undefined, quantities: string[]): PastedLine['outcome'] {
  const [text, another] = quantities;
  if (!option) return { problem: 'Not in the catalogue' };
  if (!text) return { problem: 'No quantity' };
  if (another !== undefined) return { problem: 'More than one number: keep only the quantity' };
  const result = v.safeParse(TypedQuantitySchema, text);
  return result.success ? { option, quantity: result.output } : { problem: result.issues[0].message };
}

/** Reads "SKU, quantity" lines as a spreadsheet, a CSV file or a person writes them. A barcode does for a SKU. */
export async function readPastedLines(
  pasted: string,
  lookUp: LookUp,
): Promise<{ heading: string | null; lines: PastedLine[] }> {
  const texts = pasted
    .replace(/[\u200b\ufeff]/g, '')
    .split(/\r\n?|\n/)
    .filter((text) => /[^\s,;"]/.test(text));
  const columns = columnsOf(cellsOf(texts[0] ?? ''));
  const rows = texts.slice(columns ? 1 : 0).map((text) => ({ text, ...readRow(cellsOf(text), columns) }));

  // A SKU may itself end in a number or hold a comma, so each whole line is tried as one too.
  const codes = rows.flatMap(({ text, code }) => [text.trim(), code]);
  const found = await lookUp(codes.map((code) => ({ sku: code, barcode: code })));
  const lines = rows.map(({ text, code, quantities }, index): PastedLine => {
    const [whole, named] = found.slice(2 * index, 2 * index + 2);
    if (!whole || text.trim() === code) return { text, outcome: outcomeOf(named, quantities) };
    const problem = `Could be ${whole.sku}, or a quantity of ${named?.sku}: add a comma and the quantity`;
    return { text, outcome: named ? { problem } : { option: whole, quantity: 1 } };
  });
  return { heading: columns && (texts[0] ?? null), lines };
}
