import { Big } from 'big.js';
import { hasNoDecimals } from '../money/money.ts';

/*
 * The one reader of numbers that people write, whether in a field, a grid, a paste or a file. It finds the readings
 * that the field can hold, and never chooses between two. The API does not use it: there a number is exact.
 */

export type DecimalMark = '.' | ',';

/** What a field can hold, as far as that tells one reading from another. */
export interface Holds {
  isWhole?: boolean;
  /** The greatest size, of either sign. */
  max?: number;
  /** That of an amount. */
  currency?: string;
  /** What may be written after the number, such as `kg`. */
  unit?: string;
}

export interface Reading {
  /** As the API takes it, such as `-1200.50`. */
  decimal: string;
  /** The decimal mark that gives this reading. It is missing where either would. */
  mark?: DecimalMark;
  /** The currency sign or unit beside the number, or an empty text. */
  sign: string;
}

export interface WrittenNumber {
  text: string;
  holds?: Holds;
}

const WITH_MARK = {
  // The last form is the Indian one: 1,00,000.
  '.': /^(\d*|[1-9]\d{0,2}([, '])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(e[+-]\d{1,2})?$/i,
  ',': /^(\d*|[1-9]\d{0,2}([. '])\d{3}(?:\2\d{3})*)(?:,(\d*))?(e[+-]\d{1,2})?$/i,
};

const SIGN_BEFORE = String.raw`S/\.?|\p{L}{1,3}(?<![A-Z]{3})\.|[\p{L}\p{Sc}]*`;
const SIGN_AFTER = String.raw`\p{L}+\.|[\p{L}\p{Sc}"%]*`;
const SIGNED = new RegExp(
  String.raw`^([-+]?)(${SIGN_BEFORE})\s*([-+]?)(.*?)(?:[.,]-{1,2})?\s*(${SIGN_AFTER})$`,
  'su',
);
const PER_PIECE = /\s*(\/|per )\s*(pcs?|pce|piece|ea|each|unit|set|stk|stück|cái|chiếc|bộ|个|件|只|套)\.?$/i;
const LONGEST = 100;

/** Takes a currency sign or unit off either end, such as `$`, `kr.` or `kg`. A closing `/pc` says nothing new. */
function split(text: string): { minus: string; digits: string; sign: string } {
  // A Chinese keyboard types its own full stop for the point.
  const plain = text.normalize('NFKC').replaceAll('’', "'").replaceAll('−', '-').replaceAll('。', '.');
  const [, outer = '', before = '', inner = '', digits = '', after = ''] =
    SIGNED.exec(plain.trim().replace(PER_PIECE, '')) ?? [];
  return {
    minus: (outer || inner) === '-' ? '-' : '',
    digits: outer && inner ? '' : digits,
    sign: (before + after).replace(/\.$/, ''),
  };
}

function readWith(mark: DecimalMark, digits: string): string | null {
  const [, grouped = '', , fraction = '', exponent] = WITH_MARK[mark].exec(digits) ?? [];
  if (grouped === '' && fraction === '') return null;
  const whole = `0${grouped.replace(/\D/g, '')}`.replace(/^0+(?=\d)/, '');
  const decimal = fraction === '' ? whole : `${whole}.${fraction}`;
  return exponent ? new Big(decimal + exponent).toFixed() : decimal;
}

/** Of the two readings of a text such as `1.250`, those that the field can hold. */
function heldReadings(
  small: Reading,
  large: Reading,
  { isWhole, max = Infinity, currency }: Holds,
): Reading[] {
  const isThousands = (isWhole && small.decimal.includes('.')) || (currency && hasNoDecimals(currency));
  if (isThousands) return [large];
  return Math.abs(Number(large.decimal)) > max ? [small] : [small, large];
}

/**
 * What a text can mean: nothing if it is no number, and two readings, the smaller first, if its writer has to be
 * asked. `mark` settles that, where they have answered or the numbers around it show it.
 */
export function readingsOf(text: string, holds: Holds = {}, mark?: DecimalMark): Reading[] {
  if (text.length > LONGEST) return [];
  // Most cells of a large file are this plain.
  if (/^[1-9]\d*(\.\d\d?)?$/.test(text))
    return [text.includes('.') ? { decimal: text, mark: '.', sign: '' } : { decimal: text, sign: '' }];

  const { minus, digits, sign } = split(text);
  const found = (['.', ','] as const).flatMap((each) => {
    const decimal = readWith(each, digits);
    return decimal === null ? [] : { decimal: minus + decimal, mark: each, sign };
  });
  const [withPoint, withComma] = found;
  if (!withPoint || !withComma) return found;
  if (withPoint.decimal === withComma.decimal) return [{ decimal: withPoint.decimal, sign }];

  const [small, large] = digits.includes('.') ? [withPoint, withComma] : [withComma, withPoint];
  const held = heldReadings({ ...small, decimal: new Big(small.decimal).toFixed() }, large, holds);
  return mark && held.length > 1 ? held.filter((reading) => reading.mark === mark) : held;
}

/** The decimal marks that these numbers prove: none, one, or both if they disagree. */
export function provenMarks(numbers: Iterable<WrittenNumber>): DecimalMark[] {
  const marks = new Set<DecimalMark>();
  for (const { text, holds } of numbers) {
    const [reading, other] = readingsOf(text, holds);
    // A number that its field cannot hold may be a slip, and proves nothing.
    const isHeld = !holds?.isWhole || Number.isInteger(Number(reading?.decimal));
    if (reading?.mark && !other && isHeld) marks.add(reading.mark);
  }
  return [...marks];
}

/** The decimal mark of a column, if those of its numbers that prove one agree. */
export function provenMark(column: Iterable<WrittenNumber>): DecimalMark | undefined {
  const [mark, other] = provenMarks(column);
  return other ? undefined : mark;
}
