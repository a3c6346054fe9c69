import { createEmbedToken, getLinks, login, logout } from '@varia/core/api/endpoints/session.ts';
import { route, writeAs } from '../../http/route.ts';
import { userInfoOf } from '../accounts/store.ts';
import { recordSignIn } from '../changes/store.ts';
import { linksOf } from '../link-groups/membership.ts';
import { logIn } from './log-in.ts';
import { signOn } from './single-sign-on.ts';
import { closeSession } from './store.ts';

export const sessionRoutes = [
  route(login, async ({ username, password }, call) => {
    const outcome = await logIn(call, { address: call.address, username }, password);
    if ('refusal' in outcome)
      return { success: false, jwtToken: null, userInfo: null, message: outcome.refusal } as const;
    const userInfo = userInfoOf(outcome.account, call.settings.adminNames);
    return { success: true, jwtToken: outcome.token, userInfo, message: 'Logged in.' } as const;
  }),

  route(createEmbedToken, (input, call) => signOn(call, input, call.address)),

  route(getLinks, async (_input, { database, caller }) => ({
    linksList: await database.read((queries) => linksOf(queries, caller.user)),
  })),

  route(logout, (_input, call) =>
    writeAs(call, 'logout', async ({ queries, author }) => {
      await closeSession(queries, call.caller.claim);
      await recordSignIn(queries, author, call.address);
      return { success: true } as const;
    }),
  ),
];
