import { randomUUID } from 'node:crypto';
import { limits } from '@varia/core/limits.ts';
import { SESSION_MS } from '@varia/core/session/session.ts';
import type { Queries } from '../../db/dialect.ts';
import type { Tables } from '../../db/tables.ts';

type Session = Tables['session'];

const LIFETIME_MS = { full: SESSION_MS, picker: limits.embedTokenMinutes * 60_000 };

/** A token counts only while its session is stored, which is how logout revokes it. */
export async function openSession(
  queries: Queries,
  grant: Pick<Session, 'accountId' | 'scope' | 'customerId'>,
): Promise<Session> {
  const now = Date.now();
  const createdAt = new Date(now).toISOString();
  const session = {
    ...grant,
    id: randomUUID(),
    createdAt,
    expiresAt: new Date(now + LIFETIME_MS[grant.scope]).toISOString(),
  };
  await queries.deleteFrom('session').where('expiresAt', '<', createdAt).execute();
  await queries.insertInto('session').values(session).execute();
  await queries
    .updateTable('account')
    .set({ lastLoginAt: createdAt })
    .where('id', '=', grant.accountId)
    .execute();
  return session;
}

export async function closeSession(queries: Queries, id: string): Promise<void> {
  await queries.deleteFrom('session').where('id', '=', id).execute();
}

export async function closeSessionsOf(
  queries: Queries,
  accountId: string,
  { except = '', scope }: { except?: string; scope?: Session['scope'] } = {},
): Promise<void> {
  const own = queries.deleteFrom('session').where('accountId', '=', accountId).where('id', '!=', except);
  await (scope ? own.where('scope', '=', scope) : own).execute();
}

export function accountOfSession(queries: Queries, id: string) {
  return queries
    .selectFrom('session')
    .innerJoin('account', 'account.id', 'accountId')
    .selectAll('account')
    .select(['scope', 'customerId'])
    .where('status', '=', 'active')
    .where('session.id', '=', id)
    .executeTakeFirst();
}
