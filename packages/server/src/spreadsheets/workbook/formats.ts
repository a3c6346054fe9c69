import { descendants, first, type Element } from './xml.ts';

/** How a cell's number is to be read as text. `shown` is the format's decimals, for a number with more than six. */
export type Format = (value: number) => { text: string; kind: 'number' | 'date'; shown?: number };

const BUILT_IN: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
};
const isBuiltInDate = (id: number) =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);

/** A workbook keeps 15 digits. A longer code has lost its last ones, and is written so that this shows. */
const digitsOf = (value: number) =>
  Math.abs(value) >= 1e15 ? value.toExponential(5).toUpperCase() : String(Number(value.toPrecision(15)));

export const general: Format = (value) => ({ text: digitsOf(value), kind: 'number' });

/** `0000000` and `0.000` are how a number is made to look like the code that was typed. Nothing is rounded. */
function padded(value: number, pattern: string): string {
  const [, whole, decimals = ''] = /^(0+)(?:\.(0{1,20}))?$/.exec(pattern) ?? [];
  const text = value.toFixed(decimals.length).padStart(pattern.length, '0');
  return whole && value >= 0 && value < 1e15 && Number(text) === value ? text : digitsOf(value);
}

/** The parts of a format that stand for digits, and the texts that it prints between and around them. */
function partsOf(code: string): { text: string; isDigits: boolean }[] {
  const [positive = ''] = /^(?:"[^"]*"|\\.|[^;])*/.exec(code) ?? [];
  return [
    ...positive.matchAll(
      /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|@|[#0?][#0?,.]*(?:E[+-]0+)?)|(.)/gis,
    ),
  ].map(([, quoted, escaped, currency, digits, plain]) => ({
    text: digits ?? quoted ?? escaped ?? currency ?? plain ?? '',
    isDigits: digits !== undefined,
  }));
}

/** A format may add a prefix, a currency or a unit, which belong to the value as much as its digits. */
function formatOf(id: number, code: string, epoch: number): Format {
  const bare = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi, '');
  if (isBuiltInDate(id) || /[dmyh]/i.test(bare))
    return (days) => ({
      text: new Date(epoch + days * 86_400_000).toJSON()?.slice(0, 10) ?? String(days),
      kind: 'date',
    });
  const parts = partsOf(code);
  const pattern = parts.flatMap(({ text, isDigits }) => (isDigits ? text : [])).join('');
  const start = parts.findIndex(({ isDigits }) => isDigits);
  const end = parts.findLastIndex(({ isDigits }) => isDigits) + 1;
  if (start < 0) return general;
  const [before, mask = '', after] = [parts.slice(0, start), parts.slice(start, end), parts.slice(end)].map(
    (some) => some.map(({ text }) => text).join(''),
  );
  const decimals = /\.([0#?]*)/.exec(pattern)?.[1]?.length ?? (/[0#]/.test(pattern) ? 0 : undefined);
  return (value) => {
    const digits = padded(bare.includes('%') ? value * 100 : value, pattern);
    const queue = Array.from(digits);
    const isMasked =
      /^0+$/.test(pattern) &&
      /^0[\D0]*$/.test(mask) &&
      /^\d+$/.test(digits) &&
      digits.length === pattern.length;
    return {
      text: `${before}${isMasked ? mask.replace(/0/g, () => queue.shift() ?? '') : digits}${after}`.trim(),
      kind: 'number',
      shown: /\.\d{7}/.test(digits) ? decimals : undefined,
    };
  };
}

/** By the number of a cell's style. */
export function formatsOf(styles: Element, workbook: Element): Format[] {
  const isFrom1904 = /^(1|true)$/.test(first(workbook, 'workbookPr')?.attributes.date1904 ?? '');
  const epoch = isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const codes = new Map(
    descendants(first(styles, 'numFmts'), 'numFmt').map(({ attributes }) => [
      attributes.numFmtId,
      attributes.formatCode,
    ]),
  );
  const ids = descendants(first(styles, 'cellXfs'), 'xf').map(({ attributes }) => attributes.numFmtId ?? '0');
  const formats = new Map(
    [...new Set(ids)].map((id) => [id, formatOf(Number(id), codes.get(id) ?? BUILT_IN[id] ?? '', epoch)]),
  );
  return ids.map((id) => formats.get(id) ?? general);
}
