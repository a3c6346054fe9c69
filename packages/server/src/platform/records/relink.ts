import type { GroupLink } from '@varia/core/contract/link-groups.ts';
import { relinked } from '@varia/core/office/record-links.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import { openRules, recordChanges, type Change, type Write } from '../changes/store.ts';
import { fromJson } from '../db/rows.ts';

/** Makes the groups' links follow records that have been merged, or deleted where the heir is null. */
export async function relink(
  { queries, author }: Write,
  kind: string,
  heirs: ReadonlyMap<number, number | null>,
): Promise<void> {
  if (heirs.size === 0) return;
  const changes: Change[] = [];
  for (const { id, name, version, ...group } of await queries.selectFrom('linkGroup').selectAll().execute()) {
    const links = fromJson<GroupLink[]>(group.links).flatMap((link) => {
      const href = relinked(link.href, kind, heirs);
      return href === null ? [] : { ...link, href };
    });
    if (JSON.stringify(links) === group.links) continue;
    await queries
      .updateTable('linkGroup')
      .set({
        links: JSON.stringify(links),
        searchText: searchText([name, ...links.map(({ label }) => label)]),
        version: version + 1,
      })
      .where('id', '=', id)
      .execute();
    changes.push({
      entity: 'linkGroup',
      rules: openRules,
      entityId: id,
      label: name,
      before: { links: fromJson(group.links) },
      after: { links },
    });
  }
  await recordChanges(queries, author, changes);
}
