const stemOf = (name: string) => name.replace(/\.\w+$/, '');

/** By the view that a file's name ends in. One that names none comes right after the front. */
const RANKS = [
  /^(front|main|hero|cover)$/,
  /^$/,
  /^(side|left|right|angle|angled)$/,
  /^(back|rear|top|bottom|inside|detail|label)$/,
];

function rankOf(name: string): number {
  const lastWord =
    stemOf(name)
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.at(-1) ?? '';
  const rank = RANKS.findIndex((views) => views.test(lastWord));
  return rank < 0 ? 1 : rank;
}

/** `chair_front.jpg` before `chair_back.jpg`, since the first picture becomes the main one. */
export const byView = (a: File, b: File) => rankOf(a.name) - rankOf(b.name);

/** Within a view, `chair.jpg` before `chair 2.jpg`, and that before `chair 10.jpg`. */
export const byViewAndName = (a: File, b: File) =>
  byView(a, b) || stemOf(a.name).localeCompare(stemOf(b.name), undefined, { numeric: true });
