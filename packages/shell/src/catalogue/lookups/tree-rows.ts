import type { categories } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { searchTerms, searchText } from '@varia/core/platform/search/terms.ts';

type Category = RowOf<typeof categories>;

export type TreeRow = Category & {
  depth: number;
  hasChildren: boolean;
  /** The way down to it, where a search or the status has left its parent out. */
  hiddenAncestors: string;
};

interface Order {
  q: string;
  sort?: 'name' | 'productCount';
  direction: 'asc' | 'desc';
}

/** Each category followed by its subcategories, sorted among siblings. */
export function treeRows(
  all: readonly Category[],
  { q, sort, direction }: Order,
  folded: readonly number[],
): TreeRow[] {
  const terms = searchTerms(q);
  const matching = all
    .filter(({ name, translations }) =>
      terms.every((term) => searchText([name, ...Object.values(translations)]).includes(term)),
    )
    .toSorted(
      (a, b) =>
        (direction === 'asc' ? 1 : -1) *
        ((sort === 'productCount' && a.productCount - b.productCount) ||
          a.name.localeCompare(b.name, undefined, { numeric: true })),
    );
  const ids = new Set<number | null>(matching.map(({ id }) => id));
  const children = groupBy(matching, ({ parentId }) => (ids.has(parentId) ? parentId : null));

  const below = (parentId: number | null, depth: number): TreeRow[] =>
    (children.get(parentId) ?? []).flatMap((category) => [
      {
        ...category,
        depth,
        hasChildren: children.has(category.id),
        hiddenAncestors: depth === 0 ? category.ancestors.map(({ name }) => name).join(' › ') : '',
      },
      ...(folded.includes(category.id) ? [] : below(category.id, depth + 1)),
    ]);
  return below(null, 0);
}
