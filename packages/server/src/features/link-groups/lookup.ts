import { linkGroups } from '@varia/core/api/endpoints/link-groups.ts';
import type { RowOf } from '@varia/core/api/resource.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { byId, mustGet } from '../../db/rows.ts';
import { invalidInput } from '../../http/errors.ts';
import type { Lookup } from '../lookups/description.ts';

/** Only a registration is ever deleted, so leaving those out keeps every member's id good. */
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

export const linkGroupLookup: Lookup<RowOf<typeof linkGroups>> = {
  resource: linkGroups,
  table: 'linkGroup',
  json: ['links', 'memberIds'],
  aliasesOf: ({ links }) => links.map(({ label }) => label),
  related: {
    fields: [],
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
  async prepare(queries, group) {
    const memberIds = [...new Set(group.memberIds)];
    if ((await approvedAccounts(queries, memberIds)).size < memberIds.length)
      throw invalidInput({ memberIds: 'One of them is no user, or still awaits approval' });
    return { ...group, memberIds };
  },
  uses: [],
};
