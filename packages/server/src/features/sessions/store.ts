import { randomUUID } from 'node:crypto';
import { SESSION_MS } from '@varia/core/session/session.ts';
import type { Queries } from '../../db/dialect.ts';
import type { Tables } from '../../db/tables.ts';

/** A token counts only while its session is stored, which is how logout revokes it. */
export async function openSession(queries: Queries, accountId: string): Promise<Tables['session']> {
  const now = Date.now();
  const createdAt = new Date(now).toISOString();
  const session = {
    id: randomUUID(),
    accountId,
    createdAt,
    expiresAt: new Date(now + SESSION_MS).toISOString(),
  };
  await queries.deleteFrom('session').where('expiresAt', '<', createdAt).execute();
  await queries.insertInto('session').values(session).execute();
  return session;
}

export async function closeSession(queries: Queries, id: string): Promise<void> {
  await queries.deleteFrom('session').where('id', '=', id).execute();
}

export function accountOfSession(queries: Queries, id: string): Promise<Tables['account'] | undefined> {
  return queries
    .selectFrom('session')
    .innerJoin('account', 'account.id', 'accountId')
    .selectAll('account')
    .where('session.id', '=', id)
    .executeTakeFirst();
}
