import { randomUUID } from 'node:crypto';
import { nameKey } from '@varia/core/search/fold.ts';
import type { UserInfo } from '@varia/core/session/user.ts';
import type { Queries } from '../../db/dialect.ts';
import type { Tables } from '../../db/tables.ts';
import { recordChanges, type Author } from '../changes/store.ts';

type Account = Tables['account'];

export function findAccount(queries: Queries, username: string): Promise<Account | undefined> {
  return queries
    .selectFrom('account')
    .selectAll()
    .where('usernameKey', '=', nameKey(username))
    .executeTakeFirst();
}

export async function createAccount(
  queries: Queries,
  author: Author,
  { passwordHash, ...fields }: Pick<Account, 'username' | 'name' | 'passwordHash' | 'mayBeAdmin' | 'fromErp'>,
): Promise<string> {
  const id = randomUUID();
  const now = new Date().toISOString();
  await queries
    .insertInto('account')
    .values({
      ...fields,
      id,
      passwordHash,
      usernameKey: nameKey(fields.username),
      status: 'active',
      version: 1,
      createdAt: now,
      updatedAt: now,
    })
    .execute();
  await recordChanges(queries, author, [
    { entity: 'user', entityId: id, label: fields.username, before: null, after: fields },
  ]);
  return id;
}

/** The role is never stored: it follows from the name, on every call. */
export function userInfoOf(account: Account, adminNames: readonly string[]): UserInfo {
  const { id, username, name } = account;
  const role = adminNames.includes(account.usernameKey) ? 'ADMIN' : 'USER';
  return { id, username, name, role, fromErp: account.fromErp === 1 };
}
