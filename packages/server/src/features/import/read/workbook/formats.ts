import { descendants, first, type Element } from './xml.ts';

/** How a cell's number is to be read as text. */
export type Format = (value: number) => { text: string; kind: 'number' | 'date' };

const BUILT_IN: Record<string, string> = { 2: '0.00', 4: '#,##0.00', 9: '0%', 10: '0.00%' };
const isBuiltInDate = (id: number) =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);

/** A workbook keeps 15 digits. A longer code has lost its last ones, and is written so that this shows. */
const digitsOf = (value: number) =>
  Math.abs(value) >= 1e15 ? value.toExponential(5).toUpperCase() : String(Number(value.toPrecision(15)));

export const general: Format = (value) => ({ text: digitsOf(value), kind: 'number' });

function formatOf(id: number, code: string, epoch: number): Format {
  const [positive = ''] = code.split(';');
  const pattern = positive.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi, '').trim();
  if (isBuiltInDate(id) || /[dmyh]/i.test(pattern))
    return (days) => ({
      text: new Date(epoch + days * 86_400_000).toJSON()?.slice(0, 10) ?? String(days),
      kind: 'date',
    });
  if (pattern.endsWith('%')) return (value) => ({ text: `${digitsOf(value * 100)}%`, kind: 'number' });
  const sign =
    /\[\$([^\]-]+)/.exec(positive)?.[1] ?? /\p{Sc}/u.exec(positive.replace(/\[[^\]]*\]/g, ''))?.[0];
  if (sign) return (value) => ({ text: `${digitsOf(value)} ${sign}`, kind: 'number' });
  // `0000000` and `0.000` are how a number is made to look like the code that was typed.
  const [, whole = '', decimals = ''] = /^(0+)(?:\.(0{1,20}))?$/.exec(pattern) ?? [];
  if (whole === '') return general;
  return (value) => {
    const padded = value.toFixed(decimals.length).padStart(pattern.length, '0');
    return value < 1e15 && Number(padded) === value ? { text: padded, kind: 'number' } : general(value);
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
  return descendants(first(styles, 'cellXfs'), 'xf').map(({ attributes: { numFmtId = '0' } }) =>
    formatOf(Number(numFmtId), codes.get(numFmtId) ?? BUILT_IN[numFmtId] ?? '', epoch),
  );
}
