import { gtinOf, hasCheckDigit } from '../../platform/search/barcode.ts';

/* A scanner is a keyboard that types a code and Enter. It is told from a person by its speed and by the code. */

/** A longer pause between two keys is a person's. */
export const SCANNER_PAUSE_MS = 100;
/** No person keeps up this pace over a whole code. */
const SCANNER_PACE_MS = 50;
const SHORTEST_CODE = 4;
/** More digits than any quantity has. */
const LONG_NUMBER = /^\d{8,}$/;

export interface Keystroke {
  key: string;
  /** In milliseconds. */
  at: number;
}

/** What has the focus: a quantity field, a field for any text, or a control that nobody types into. */
export type KeyTarget = 'quantity' | 'text' | 'control';

export interface Scan {
  code: string;
  /** The place of its first key. Those before it are the user's own. */
  start: number;
  /** If not, it may have been typed, and counts only if the catalogue has it as a barcode. */
  isCertain: boolean;
}

/** Whether this can only have been meant as a barcode. */
export const looksLikeBarcode = (text: string) =>
  LONG_NUMBER.test(text) || /^\]\w\w./.test(text) || gtinOf(text) !== null;

function isGtin(text: string): boolean {
  const gtin = gtinOf(text);
  return gtin !== null && hasCheckDigit(gtin);
}

/** The scan, if any, at the end of the characters that were typed into one target before Enter was pressed at `end`. */
export function scanIn(keys: readonly Keystroke[], end: number, target: KeyTarget): Scan | null {
  const from = (start: number) =>
    keys
      .slice(start)
      .map(({ key }) => key)
      .join('');
  const pauseBefore = (index: number) => (keys[index]?.at ?? end) - (keys[index - 1]?.at ?? -Infinity);
  const certain = (start: number) => ({ code: from(start), start, isCertain: true });
  const places = [...keys.keys(), keys.length];
  const afterPauses = places.filter((index) => pauseBefore(index) > SCANNER_PAUSE_MS);
  const start = afterPauses.at(-1) ?? 0;
  const burst = from(start);

  // A wireless scanner can stall in the middle of a code, so a GTIN may reach back over a pause.
  const [gtin] = afterPauses
    .filter((index) => isGtin(from(index)))
    .toSorted((a, b) => pauseBefore(b) - pauseBefore(a));
  // In a text field, a code that came slowly throughout was typed, and is the field's own business.
  const pace = (first: number) => (end - (keys[first]?.at ?? end)) / (keys.length - first);
  if (gtin !== undefined && (target !== 'text' || pace(gtin) <= SCANNER_PAUSE_MS)) return certain(gtin);

  // A quantity with an EAN-13 straight after it.
  if (target === 'quantity' && /^[1-9]\d{13,16}$/.test(burst) && isGtin(burst.slice(-13)))
    return certain(keys.length - 13);

  // Nobody types at a button, so there the speed does not matter.
  if (target === 'control') {
    const first = burst.length >= SHORTEST_CODE ? start : 0;
    return keys.length - first >= SHORTEST_CODE ? certain(first) : null;
  }
  if (burst.length < SHORTEST_CODE) return null;
  const isCode =
    pace(start) <= SCANNER_PACE_MS &&
    !burst.includes(' ') &&
    (target === 'text' ? /\d/ : /\p{L}/u).test(burst);
  return { code: burst, start, isCertain: isCode || looksLikeBarcode(burst) };
}
