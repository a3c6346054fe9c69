import * as v from 'valibot';
import type { VariationReference } from '../api/endpoints/variation-lists.ts';
import type { LinkedOption } from '../catalogue/variation-list.ts';
import { TypedQuantitySchema } from './quantity.ts';

interface PastedLine {
  text: string;
  outcome: { option: LinkedOption; quantity: number } | { problem: string };
}

type LookUp = (references: VariationReference[]) => Promise<(LinkedOption | null)[]>;

/** One way to read a line. It counts only if the catalogue has its code. */
type Reading = { code: string } & ({ quantity: string } | { problem: string });

/** Each from the surest name to the least sure. */
const CODE_HEADINGS = [
  /\bsku$/i,
  /^(barcode|ean)$/i,
  /^((item|article|product) )?(code|no\.?|number)$/i,
  /^(item|article|product)$/i,
];
const QUANTITY_HEADINGS = [
  /^order(ed)? (quantity|qty\.?)$/i,
  /^(quantity|qty\.?)$/i,
  /^(pieces|pcs\.?|units)$/i,
];
const HEADING_ROWS = 5;
const UNIT = /(?<=\d)\s*(pcs?\.?|pieces?|x|×)$/i;

function cellsOf(line: string): string[] {
  const bare = line.replace(/"[^"]*"/g, '');
  const separator = ['\t', ';'].find((candidate) => bare.includes(candidate)) ?? ',';
  return line.split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`)).map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/s, (_, quoted: string) => quoted.replaceAll('""', '"'))
      .trim(),
  );
}

/** Where a heading row puts the two columns. */
function columnsOf(cells: string[]): { code: number; quantity: number } | null {
  const [code, quantity] = [CODE_HEADINGS, QUANTITY_HEADINGS].map((headings) =>
    headings.map((heading) => cells.findIndex((cell) => heading.test(cell))).find((index) => index >= 0),
  );
  return code === undefined || quantity === undefined ? null : { code, quantity };
}

/** Without a heading, a number among several cells may as well be a price. */
function readCells([first = '', ...others]: string[]): Reading[] {
  const [second = ''] = others;
  if (others.length === 1)
    return [
      { code: first, quantity: second },
      ...(/^\d+$/.test(first) ? [{ code: second, quantity: first }] : []),
    ];
  const numbers = others.filter((cell) => !/^\p{L}/u.test(cell));
  if (numbers.length === 1 && /^\d+$/.test(numbers[0] ?? ''))
    return [{ code: first, quantity: numbers[0] ?? '' }];
  return [{ code: first, problem: 'Which is the quantity? Paste only two columns, or their headings too' }];
}

/** `SKU` alone, which is one; `SKU 12`, `SKU: 12 pcs` or `SKU x 12`; and `12 x SKU`. */
function readWords(line: string): Reading[] {
  const after = /^(.+?)(?::\s*|\s+(?:[-–]\s+|[x×]\s*)?)(-?\d[\d.,]*)$/i.exec(line.replace(UNIT, ''));
  const before = /^(\d[\d.,]*)(?:\s*[x×]|\s+pcs?\.?)?\s+(.+)$/i.exec(line);
  return [
    { code: line, quantity: '1' },
    ...(after ? [{ code: after[1] ?? '', quantity: after[2] ?? '' }] : []),
    ...(before ? [{ code: before[2] ?? '', quantity: before[1] ?? '' }] : []),
  ];
}

function outcomeOf(readings: (Reading & { option: LinkedOption })[]): PastedLine['outcome'] {
  const [reading] = readings;
  const other = readings.find(({ option }) => option.id !== reading?.option.id);
  if (!reading) return { problem: 'Not in the catalogue' };
  if (other)
    return { problem: `Could be ${reading.option.sku} or ${other.option.sku}: write it as SKU, quantity` };
  if ('problem' in reading) return { problem: reading.problem };
  if (reading.quantity === '') return { problem: 'No quantity' };
  const result = v.safeParse(TypedQuantitySchema, reading.quantity.replace(UNIT, ''));
  return result.success
    ? { option: reading.option, quantity: result.output }
    : { problem: result.issues[0].message };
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
  const rows = texts.map((text) => cellsOf(text.replace(/^ *[-•*] +/, '')));
  const headingAt = rows.slice(0, HEADING_ROWS).findIndex(columnsOf);
  const columns = columnsOf(rows[headingAt] ?? []);
  // Columns that were selected along with the others and hold nothing.
  const first = Math.min(...rows.map((cells) => cells.findIndex(Boolean)));
  const end = Math.max(first + 2, ...rows.map((cells) => cells.findLastIndex(Boolean) + 1));

  const lines = texts.flatMap((text, index) => {
    const cells = rows[index] ?? [];
    if (index === headingAt) return [];
    if (columns && index > headingAt)
      return {
        text,
        readings: [{ code: cells[columns.code] ?? '', quantity: cells[columns.quantity] ?? '' }],
      };
    const words = text.includes('\t') ? [] : readWords(text.replace(/^ *[-•*] +/, '').trim());
    return { text, readings: [...(cells.length > 1 ? readCells(cells.slice(first, end)) : []), ...words] };
  });
  const codes = [...new Set(lines.flatMap(({ readings }) => readings.map(({ code }) => code)))];
  const found = await lookUp(codes.map((code) => ({ sku: code, barcode: code })));
  const options = new Map(codes.map((code, index) => [code, found[index]]));
  const withOption = (reading: Reading) => {
    const option = options.get(reading.code);
    return option ? { ...reading, option } : [];
  };
  return {
    heading: texts[headingAt] ?? null,
    lines: lines.map(({ text, readings }) => ({ text, outcome: outcomeOf(readings.flatMap(withOption)) })),
  };
}
