import { createEmbedToken, login, logout } from '@varia/core/api/endpoints/session.ts';
import { route } from '../../http/route.ts';
import { checkPassword } from '../accounts/passwords.ts';
import { findAccount, userInfoOf } from '../accounts/store.ts';
import { countAttempt, forgiveAttempts } from './login-limit.ts';
import { signOn } from './single-sign-on.ts';
import { closeSession, openSession } from './store.ts';

const WRONG = 'The username or password is wrong.';

const refusal = (message: string) => ({ success: false, jwtToken: null, userInfo: null, message }) as const;

export const sessionRoutes = [
  route(login, async ({ username, password }, { database, tokens, settings, address }) => {
    const attempt = { address, username };
    const account = await database.write(async (queries) => {
      await countAttempt(queries, attempt);
      return findAccount(queries, username);
    });
    if (!(await checkPassword(account?.passwordHash, password)) || !account) {
      return refusal(WRONG);
    }

    if (account.status === 'pending') return refusal('This account is waiting for an admin’s approval.');
    if (account.status !== 'active') return refusal('This account is disabled. Ask an admin to enable it.');

    const session = await database.write(async (queries) => {
      // It may have been disabled, or got a new password, while the old one was checked.
      const now = await findAccount(queries, username);
      if (now?.status !== 'active' || now.passwordHash !== account.passwordHash) return null;
      await forgiveAttempts(queries, attempt);
      return openSession(queries, { accountId: account.id, scope: 'full', customerId: null });
    });
    if (!session) return refusal(WRONG);
    const userInfo = userInfoOf(account, settings.adminNames);
    return { success: true, jwtToken: await tokens.sign(session), userInfo, message: 'Logged in.' } as const;
  }),

  route(createEmbedToken, async (input, { database, tokens, settings }) => {
    const session = await database.write((queries) => signOn(queries, input, settings.adminNames));
    return { token: await tokens.sign(session), expiresAt: session.expiresAt };
  }),

  route(logout, async (_input, { database, caller }) => {
    await database.write((queries) => closeSession(queries, caller.sessionId));
    return { success: true } as const;
  }),
];
