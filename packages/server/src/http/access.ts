import { createHash, timingSafeEqual } from 'node:crypto';
import { ApiError } from '@varia/core/api/api-error.ts';
import type { Access } from '@varia/core/api/endpoint.ts';
import { isAdminRole } from '@varia/core/session/user.ts';
import { accountOfSession } from '../office/accounts/sessions.ts';
import { userInfoOf } from '../office/accounts/store.ts';
import { sessionEnded } from '../platform/errors/refusals.ts';
import type { Caller, Services } from './routes/route.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

function admitErp(given: string | undefined, erpKey: string | undefined): null {
  if (erpKey !== undefined && timingSafeEqual(digest(given ?? ''), digest(erpKey))) return null;
  const message =
    erpKey === undefined
      ? 'Single sign-on is off. Start Varia with VARIA_ERP_KEY.'
      : 'Send the key in the header "Authorization: Bearer <VARIA_ERP_KEY>".';
  throw new ApiError(401, { code: 'unauthorized', message });
}

/** Who is calling, provided that they may. */
export async function admit(
  access: Access,
  authorization: string | undefined,
  { database, tokens, settings }: Services,
): Promise<Caller | null> {
  if (access === 'public') return null;

  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (access === 'erp') return admitErp(token, settings.erpKey);
  if (!token) {
    const message = 'Log in, and send the token in the header "Authorization: Bearer <token>".';
    throw new ApiError(401, { code: 'unauthorized', message });
  }
  const claim = await tokens.verify(token);
  const account = claim && (await database.read((queries) => accountOfSession(queries, claim)));
  if (!account) throw sessionEnded();

  if (account.scope === 'picker' && access !== 'picker') {
    throw new ApiError(403, {
      code: 'forbidden',
      message: 'A single sign-on token reads only what the picker shows. Log in with a password for more.',
    });
  }
  const user = userInfoOf(account, settings.adminNames);
  if (access === 'admin' && !isAdminRole(user.role)) {
    throw new ApiError(403, { code: 'forbidden', message: 'Only an admin may do this. Log in as one.' });
  }
  return { user, claim, customerId: account.customerId };
}
