import { groupBy } from '@varia/core/platform/collections/group-by.ts';

/** The products as they are printed: section by section, in the order in which each section first comes. */
export const inSections = (ids: readonly number[], sectionOf: (id: number) => string) =>
  groupBy(ids, sectionOf);

function movedTo<Item>(items: readonly Item[], item: Item, target: Item): Item[] {
  return items.filter((other) => other !== item).toSpliced(items.indexOf(target), 0, item);
}

/** Puts a product in another's place. It cannot leave its section, so onto another one it takes its section along. */
export function moved(
  ids: readonly number[],
  sectionOf: (id: number) => string,
  id: number,
  targetId: number,
): number[] {
  const sections = inSections(ids, sectionOf);
  const from = sectionOf(id);
  const to = sectionOf(targetId);
  if (from === to) return movedTo([...sections.values()].flat(), id, targetId);
  return movedTo([...sections.keys()], from, to).flatMap((section) => sections.get(section) ?? []);
}
