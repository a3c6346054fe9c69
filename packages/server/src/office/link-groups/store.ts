import { linkGroups } from '@varia/core/contract/link-groups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { withRowIds } from '@varia/core/platform/validation/row-ids.ts';
import { openRules } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import type { RecordKind } from '../../platform/records/kind.ts';

/** Pending accounts cannot be members, because they are the only accounts that can be deleted. */
async function approvedAccounts(queries: Queries, ids: string[]) {
  return byId(
    await selectInBatches(ids, (batch) =>
      queries
        .selectFrom('account')
        .select(['id', 'username', 'name'])
        .where('id', 'in', batch)
        .where('status', '<>', 'pending'),
    ),
  );
}

export const linkGroupKind: RecordKind<RowOf<typeof linkGroups>> = {
  resource: linkGroups,
  table: 'linkGroup',
  rules: openRules,
  aliasesOf: ({ links }) => links.map(({ label }) => label),
  parts: [
    {
      async load(queries, groups) {
        const accounts = await approvedAccounts(
          queries,
          groups.flatMap(({ memberIds }) => memberIds),
        );
        return groups.map((group) => ({
          ...group,
          members: group.memberIds.map((id) => mustGet(accounts, id)),
        }));
      },
    },
  ],
  async prepare(queries, group, before) {
    const memberIds = [...new Set(group.memberIds)];
    if ((await approvedAccounts(queries, memberIds)).size < memberIds.length)
      throw invalidInput({ memberIds: t('One of them is no user, or still awaits approval') });
    return { ...group, memberIds, links: withRowIds(group.links, before?.links, ({ href }) => href) };
  },
};
