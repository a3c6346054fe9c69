import { escapeName } from '../../catalogue/plan/lists.ts';
import { loadAttributes } from '../../catalogue/stored/attributes.ts';
import { loadCategoryTree, withAncestors } from '../../catalogue/stored/category-tree.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { namedImage } from '../../platform/files/image-addresses.ts';

const TABLES = [
  'material',
  'tag',
  'template',
  'supplier',
  'segment',
  'source',
  'unit',
  'customer',
  'variationType',
  'packingStyle',
  'cartonType',
] as const;

export const listCell = (names: readonly (string | null)[]) =>
  names.map((name) => escapeName(name ?? '', ';')).join('; ');

/** What an export writes in place of ids. */
export async function loadNames(queries: Queries) {
  const names = new Map<string, string>();
  for (const table of TABLES)
    for (const { id, name } of await queries.selectFrom(table).select(['id', 'name']).execute())
      names.set(`${table} ${id}`, name);
  for (const image of await queries.selectFrom('image').select(['id', 'fileName']).execute())
    names.set(`image ${image.id}`, namedImage(image).name);
  const tree = await loadCategoryTree(queries);
  return {
    of: (table: (typeof TABLES)[number] | 'image', id: number | null | undefined) =>
      names.get(`${table} ${id}`) ?? null,
    path: (id: number) =>
      withAncestors([id], tree)
        .toReversed()
        .map((each) => escapeName(mustGet(tree, each).name, ';>'))
        .join(' > '),
    values: byId(await queries.selectFrom('variationValue').select(['id', 'name', 'typeId']).execute()),
    languages: await queries
      .selectFrom('language')
      .select(['id', 'code'])
      .where('isDefault', '=', 0)
      .orderBy('code')
      .execute(),
    attributes: await loadAttributes(queries),
  };
}

export type Names = Awaited<ReturnType<typeof loadNames>>;
