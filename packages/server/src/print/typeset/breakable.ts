import { widthOf, type Weight } from './fonts.ts';

const MAY_BREAK = '\u200b';
/** Chinese and Japanese lines can break between any two characters. */
const WORD = /[^ \n\u2e80-\u9fff]+/gu;

export const widestWord = (text: string, weight?: Weight) =>
  (text.match(WORD) ?? []).reduce((widest, word) => Math.max(widest, widthOf(word, weight)), 0);

/** Cuts where the room is used up, but never between a letter and its accent. */
function piecesOf(word: string, room: number, weight?: Weight): string[] {
  const pieces = [''];
  let used = 0;
  for (const [letter] of word.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    const width = widthOf(letter, weight);
    if (used > 0 && used + width > room) {
      pieces.push('');
      used = 0;
    }
    pieces[pieces.length - 1] += letter;
    used += width;
  }
  return pieces;
}

/**
 * Lets each word that is wider than its place break, after a hyphen or slash where it has one. The typesetter would
 * print it over its neighbour. `room` is in multiples of the font size.
 */
export function breakable(text: string, room: number, weight?: Weight): string {
  if (widthOf(text, weight) <= room) return text;
  return text.replace(WORD, (word) =>
    widthOf(word, weight) <= room
      ? word
      : word
          .split(/(?<=[-/_])/)
          .flatMap((part) => piecesOf(part, room, weight))
          .join(MAY_BREAK),
  );
}

export const unbroken = (text: string) => text.replaceAll(MAY_BREAK, '');
