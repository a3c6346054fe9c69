import { fold } from '../platform/search/fold.ts';

/** Upper-case letters and digits with hyphens between the words, as codes and SKUs are written. */
export function codeOf(name: string): string {
  return (fold(name).match(/[\p{L}\p{N}]+/gu) ?? []).join('-').toUpperCase();
}

export const valueCodeOf = (name: string) =>
  Array.from(codeOf(name)).slice(0, 24).join('').replace(/-$/, '') || 'X';

/** `wanted`, or the first of `wanted-2`, `wanted-3` and so on, from `from`, that is free. */
export function firstFree(
  wanted: string,
  isTaken: (candidate: string) => boolean,
  from = 1,
): { code: string; number: number } {
  for (let number = from; ; number += 1) {
    const code = number === 1 ? wanted : `${wanted}-${number}`;
    if (!isTaken(code)) return { code, number };
  }
}
