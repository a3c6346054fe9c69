import { formatUngrouped, unmistakable } from '../formats/numbers.ts';
import { readingsOf, type DecimalMark, type Holds, type Reading } from '../formats/written-numbers.ts';
import { t } from '../i18n/translate.ts';
import { isSignOf } from '../money/currency-signs.ts';
import { nameKey } from '../search/fold.ts';
import { NOT_EXACT_MESSAGE } from './fields.ts';

/*
 * Between what is typed into a number field and what its form holds. A form holds exact numbers, as the API takes
 * them, so a value that nobody has edited is never read again. A text that is not one number is held with a question
 * mark after it. No schema takes that, so it cannot be saved, and it outlasts a field that is scrolled out of view.
 */

export type Entered = string | number | null | undefined;

const UNSETTLED = '?';

const isOwnSign = (sign: string, { currency = '', unit = '' }: Holds) =>
  sign === '' || nameKey(sign) === nameKey(unit) || (/^[A-Z]{3}$/.test(currency) && isSignOf(currency, sign));

/** Another unit or currency beside the number leaves none. */
const fieldReadings = (text: string, holds: Holds, mark?: DecimalMark): Reading[] =>
  readingsOf(text, holds, mark).filter(({ sign }) => isOwnSign(sign, holds));

/** What a form holds for this text. */
export function entered(text: string, holds: Holds, mark?: DecimalMark): string {
  if (text.trim() === '') return '';
  const [reading, other] = fieldReadings(text, holds, mark);
  return reading && !other ? reading.decimal : text + UNSETTLED;
}

/** The text that was typed, if it has not been read as one number. */
const unsettledText = (value: unknown): string | undefined =>
  typeof value === 'string' && value.endsWith(UNSETTLED) ? value.slice(0, -UNSETTLED.length) : undefined;

/** What a field shows for this value. */
export const shownInField = (value: Entered, { currency = '' }: Holds): string =>
  unsettledText(value) ?? formatUngrouped(unmistakable(String(value ?? ''), currency));

/** What the user is to be asked about this value, if anything. */
export function doubtAbout(value: unknown, holds: Holds): { text: string; readings: Reading[] } | undefined {
  const text = unsettledText(value) ?? '';
  const readings = text === '' ? [] : fieldReadings(text, holds);
  return readings.length > 0 ? { text: text.trim(), readings } : undefined;
}

/** The schema's word on a value, put so that it makes sense to whoever typed it. */
export function errorForTypist(value: unknown, error: string): string {
  const text = unsettledText(value);
  if (text === undefined || error !== t(NOT_EXACT_MESSAGE)) return error;
  return readingsOf(text).length > 1 ? t('Say how much {text} is', { text }) : t('Enter a number');
}
