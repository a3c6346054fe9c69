import { Big } from 'big.js';

export type DecimalMark = '.' | ',';

export type Reading =
  { kind: 'number'; value: Big; sign: string } | { kind: 'ambiguous' } | { kind: 'invalid' };

const GROUPED = {
  // The second form is the Indian one: 1,00,000.
  '.': /^(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(e[+-]?\d{1,2})?$/i,
  ',': /^(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?(e[+-]?\d{1,2})?$/i,
};

/** Takes a currency sign or unit off either end. */
function split(text: string): { digits: string; sign: string } {
  const plain = text.normalize('NFKC').replaceAll('’', "'").replaceAll('−', '-');
  const [, before = '', digits = '', after = ''] =
    /^([\p{L}\p{Sc}]*)\s*\+?(.*?)\s*([\p{L}\p{Sc}"%]*)$/su.exec(plain) ?? [];
  return { digits, sign: before + after };
}

function readWith(digits: string, mark: DecimalMark): Big | null {
  const [, whole = '', fraction = '', exponent = ''] = GROUPED[mark].exec(digits) ?? [];
  if (whole === '' && fraction === '') return null;
  return new Big(`0${whole.replace(/\D/g, '')}.${fraction}0${exponent}`);
}

/** The decimal mark that these cells prove, if those that prove one agree. */
export function provenMark(cells: Iterable<string>): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const cell of new Set(cells)) {
    if (!/[.,]/.test(cell)) continue;
    const { digits } = split(cell);
    const [mark, other] = (['.', ','] as const).filter((candidate) => readWith(digits, candidate) !== null);
    if (mark && !other) marks.add(mark);
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

/**
 * A number that is not negative, as people write it. Most can be read in only one way; `mark` decides
 * those like `1,234` that have two, and without it they are ambiguous.
 */
export function readNumber(text: string, mark: DecimalMark | undefined): Reading {
  if (/^\d+(\.\d\d?)?$/.test(text)) return { kind: 'number', value: new Big(text), sign: '' };
  const { digits, sign } = split(text);
  const withPoint = readWith(digits, '.');
  const withComma = readWith(digits, ',');
  if (withPoint && withComma && !withPoint.eq(withComma)) {
    return mark
      ? { kind: 'number', value: mark === '.' ? withPoint : withComma, sign }
      : { kind: 'ambiguous' };
  }
  const value = withPoint ?? withComma;
  return value ? { kind: 'number', value, sign } : { kind: 'invalid' };
}
