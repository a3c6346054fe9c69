import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';

export async function loadCategoryTree(queries: Queries) {
  return byId(
    await queries.selectFrom('category').select(['id', 'name', 'parentId', 'searchText']).execute(),
  );
}

/** These first, and then those above them from the nearest up. */
export function withAncestors(
  ids: readonly number[],
  tree: ReadonlyMap<number, { parentId: number | null }>,
): number[] {
  const all = new Set(ids);
  for (const id of all) {
    const { parentId } = mustGet(tree, id);
    if (parentId !== null) all.add(parentId);
  }
  return [...all];
}
