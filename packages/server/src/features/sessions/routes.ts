import { createEmbedToken, getLinks, login, logout } from '@varia/core/api/endpoints/session.ts';
import { route, writeAs } from '../../http/route.ts';
import { userInfoOf } from '../accounts/store.ts';
import { recordSignIn } from '../changes/store.ts';
import { linksOf } from '../link-groups/membership.ts';
import { logIn } from './log-in.ts';
import { signOn } from './single-sign-on.ts';
import { closeSession } from './store.ts';

export const sessionRoutes = [
  route(login, async ({ username, password }, { database, tokens, settings, address }) => {
    const outcome = await logIn(database, { address, username }, password);
    if ('refusal' in outcome)
      return { success: false, jwtToken: null, userInfo: null, message: outcome.refusal } as const;
    const userInfo = userInfoOf(outcome.account, settings.adminNames);
    const jwtToken = await tokens.sign(outcome.session);
    return { success: true, jwtToken, userInfo, message: 'Logged in.' } as const;
  }),

  route(createEmbedToken, async (input, { database, tokens, settings, address }) => {
    const session = await database.write(async (queries) => {
      const opened = await signOn(queries, input, settings.adminNames);
      await recordSignIn(queries, { actor: input.username.trim(), action: 'single sign-on' }, address);
      return opened;
    });
    return { token: await tokens.sign(session), expiresAt: session.expiresAt };
  }),

  route(getLinks, async (_input, { database, caller }) => ({
    linksList: await database.read((queries) => linksOf(queries, caller.user)),
  })),

  route(logout, (_input, call) =>
    writeAs(call, 'logout', async ({ queries, author }) => {
      await closeSession(queries, call.caller.sessionId);
      await recordSignIn(queries, author, call.address);
      return { success: true } as const;
    }),
  ),
];
