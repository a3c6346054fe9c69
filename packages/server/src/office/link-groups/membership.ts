import type { GroupLink } from '@varia/core/contract/link-groups.ts';
import { isScreenAddress } from '@varia/core/office/addresses.ts';
import { isAdminPath } from '@varia/core/office/guard.ts';
import type { DrawerLink } from '@varia/core/office/session.ts';
import { isAdminRole, type UserInfo } from '@varia/core/office/user.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';

/** The active groups of any user, by name. */
export async function loadMemberships(queries: Queries) {
  const rows = await queries
    .selectFrom('linkGroup')
    .select(['id', 'name', 'links', 'memberIds'])
    .where('status', '=', 'active')
    .orderBy('nameKey')
    .execute();
  const groups = rows.map((row) => ({ ...row, members: new Set(fromJson<string[]>(row.memberIds)) }));
  return (userId: string) => groups.filter(({ members }) => members.has(userId));
}

/** Each group is a section. A link that an earlier group has, under the same label, is not repeated. */
export async function linksOf(queries: Queries, { id, role }: UserInfo): Promise<DrawerLink[] | null> {
  const groups = (await loadMemberships(queries))(id);
  const links = groups
    .flatMap(({ name, links: own }) =>
      fromJson<GroupLink[]>(own).map(({ id: _id, ...link }) => ({ ...link, section: name })),
    )
    .filter(({ href }) => isAdminRole(role) || !(isScreenAddress(href) && isAdminPath(href)));
  // With no link of their own a user gets the whole drawer, rather than an empty one.
  if (links.length === 0) return null;
  return links.filter(
    (link) => link === links.find(({ href, label }) => href === link.href && label === link.label),
  );
}
