import { login, logout } from '@varia/core/api/endpoints/session.ts';
import { route } from '../../http/route.ts';
import { checkPassword } from '../accounts/passwords.ts';
import { findAccount, userInfoOf } from '../accounts/store.ts';
import { countAttempt, forgiveAttempts } from './login-limit.ts';
import { closeSession, openSession } from './store.ts';

export const sessionRoutes = [
  route(login, async ({ username, password }, { database, tokens, settings, address }) => {
    const attempt = { address, username };
    const account = await database.write(async (queries) => {
      await countAttempt(queries, attempt);
      return findAccount(queries, username);
    });
    if (!(await checkPassword(account?.passwordHash, password)) || !account) {
      return {
        success: false,
        jwtToken: null,
        userInfo: null,
        message: 'The username or password is wrong.',
      } as const;
    }

    const session = await database.write(async (queries) => {
      await forgiveAttempts(queries, attempt);
      return openSession(queries, account.id);
    });
    const userInfo = userInfoOf(account, settings.adminNames);
    return { success: true, jwtToken: await tokens.sign(session), userInfo, message: 'Logged in.' } as const;
  }),

  route(logout, async (_input, { database, caller }) => {
    if (caller) await database.write((queries) => closeSession(queries, caller.sessionId));
    return { success: true } as const;
  }),
];
