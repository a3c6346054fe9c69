import { Big } from 'big.js';

export type DecimalMark = '.' | ',';

export type Reading =
  { kind: 'number'; value: Big; sign: string } | { kind: 'ambiguous' } | { kind: 'invalid' };

const GROUPED = {
  // The second form is the Indian one: 1,00,000.
  '.': /^(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(e[+-]?\d{1,2})?$/i,
  ',': /^(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?(e[+-]?\d{1,2})?$/i,
};

const SIGN_BEFORE = String.raw`S/\.?|\p{L}{1,3}(?<![A-Z]{3})\.|[\p{L}\p{Sc}]*`;
const SIGN_AFTER = String.raw`\p{L}+\.|[\p{L}\p{Sc}"%]*`;
const SIGNED = new RegExp(String.raw`^(${SIGN_BEFORE})\s*\+?(.*?)(?:[.,]-{1,2})?\s*(${SIGN_AFTER})$`, 'su');
const PER_PIECE = /\s*(\/|per )\s*(pcs?|pce|piece|ea|each|unit|set|stk|stück|cái|chiếc|bộ|个|件|只|套)\.?$/i;

/** Takes a currency sign or unit off either end, such as `$`, `kr.` or `kg`. A closing `/pc` says nothing new. */
function split(text: string): { digits: string; sign: string } {
  const plain = text.normalize('NFKC').replaceAll('’', "'").replaceAll('−', '-').replace(PER_PIECE, '');
  const [, before = '', digits = '', after = ''] = SIGNED.exec(plain) ?? [];
  return { digits, sign: (before + after).replace(/\.$/, '') };
}

function readWith(digits: string, mark: DecimalMark): Big | null {
  const [, whole = '', fraction = '', exponent = ''] = GROUPED[mark].exec(digits) ?? [];
  if (whole === '' && fraction === '') return null;
  return new Big(`0${whole.replace(/\D/g, '')}.${fraction}0${exponent}`);
}

/** The decimal marks that these cells prove: none, one, or both if they disagree. */
export function provenMarks(cells: Iterable<string>): DecimalMark[] {
  const marks = new Set<DecimalMark>();
  for (const cell of new Set(cells)) {
    if (!/[.,]/.test(cell)) continue;
    const { digits } = split(cell);
    const [mark, other] = (['.', ','] as const).filter((candidate) => readWith(digits, candidate) !== null);
    if (mark && !other) marks.add(mark);
  }
  return [...marks];
}

/** The decimal mark that these cells prove, if those that prove one agree. */
export function provenMark(cells: Iterable<string>): DecimalMark | undefined {
  const [mark, other] = provenMarks(cells);
  return other ? undefined : mark;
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
