import { ApiError } from '@varia/core/api/api-error.ts';
import type { ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { createEmbedToken } from '@varia/core/api/endpoints/session.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import type { Queries } from '../../db/dialect.ts';
import type { Tables } from '../../db/tables.ts';
import { createAccount, findAccount, removeAccount } from '../accounts/store.ts';
import { customerWithCode } from '../customers/store.ts';
import { openSession } from './store.ts';

async function erpAccountId(
  queries: Queries,
  username: string,
  adminNames: readonly string[],
): Promise<string> {
  const refusal = (code: string, problem: string) =>
    new ApiError(403, { code, message: `"${username}" ${problem}` });
  if (adminNames.includes(nameKey(username)))
    throw refusal('admin_name', 'is an admin name, which single sign-on never serves. Use another.');

  const account = await findAccount(queries, username);
  const author = { actor: 'ERP', action: 'single sign-on' };
  // Anybody can register a name, so a registration has no claim on it, and its password must not live on.
  if (account?.status === 'pending') await removeAccount(queries, author, account);
  if (!account || account.status === 'pending') {
    const fields = { username, name: username, passwordHash: null, mayBeAdmin: 0, fromErp: 1 } as const;
    return createAccount(queries, author, fields);
  }
  // Otherwise whoever can pick a name in the ERP could pass for the Varia user of that name.
  if (!account.fromErp)
    throw refusal(
      'not_an_erp_user',
      'is an account that did not come from the ERP. Use another name, or have an admin mark it as an ERP user.',
    );
  if (account.status !== 'active') throw refusal('user_disabled', 'is disabled. Ask an admin to enable it.');
  return account.id;
}

/** Opens a picker's session for a user whom the ERP vouches for, and who is created on first use. */
export async function signOn(
  queries: Queries,
  { username, customer }: ParsedInputOf<typeof createEmbedToken>,
  adminNames: readonly string[],
): Promise<Tables['session']> {
  const accountId = await erpAccountId(queries, username.trim(), adminNames);
  const customerId = customer ? (await customerWithCode(queries, customer)).id : null;
  return openSession(queries, { accountId, scope: 'picker', customerId });
}
