import { createHash, timingSafeEqual } from 'node:crypto';
import { isAdminRole } from '@varia/core/office/user.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { Endpoint } from '@varia/core/platform/api/endpoint.ts';
import { lacking } from '@varia/core/platform/api/permissions.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { accountOfSession } from '../office/accounts/sessions.ts';
import { permissionsOf, userInfoOf } from '../office/accounts/store.ts';
import { findApiKey, isApiKey, noteUse } from '../office/api-keys/store.ts';
import { notPermitted } from '../platform/changes/permitted.ts';
import { sessionEnded } from '../platform/errors/refusals.ts';
import type { Caller, Services } from './routes/route.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

function admitErp(given: string | undefined, erpKey: string | undefined): null {
  if (erpKey !== undefined && timingSafeEqual(digest(given ?? ''), digest(erpKey))) return null;
  const message =
    erpKey === undefined
      ? t('Single sign-on is off. Start Varia with VARIA_ERP_KEY.')
      : t('Send the key in the header "Authorization: Bearer <VARIA_ERP_KEY>".');
  throw new ApiError(401, { code: 'unauthorized', message });
}

const forbidden = (message: string) => new ApiError(403, { code: 'forbidden', message });

/** A key is staff with every permission, or with none but that of seeing costs. */
async function admitKey(endpoint: Endpoint, given: string, { database, backlog }: Services): Promise<Caller> {
  const key = await database.peek((queries) => findApiKey(queries, given));
  if (!key)
    throw new ApiError(401, {
      code: 'unauthorized',
      message: t('This API key has been revoked, or is mistyped. An admin can make another.'),
    });
  await noteUse(backlog, key);
  if (endpoint.access === 'admin' || endpoint.isForPeople)
    throw forbidden(t('An API key may not do this. Log in as an admin.'));
  const writes = key.access === 'write';
  if (!writes && endpoint.method !== 'GET' && !endpoint.savesNothing)
    throw forbidden(t('This API key may only read. An admin can make one that writes.'));
  return {
    user: { id: `key ${key.id}`, username: key.name, name: key.name, role: 'USER', fromErp: false },
    claim: null,
    customerId: null,
    permissions: { seesCosts: true, editsPrices: writes, editsCatalogue: writes },
  };
}

/** Who is calling, provided that they may. */
export async function admit(
  endpoint: Endpoint,
  authorization: string | undefined,
  services: Services,
): Promise<Caller | null> {
  const { access, needs } = endpoint;
  const { database, tokens, settings } = services;
  if (access === 'public') return null;

  const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  if (access === 'erp') return admitErp(token, settings.erpKey);
  if (!token) {
    const message = t('Log in, and send the token in the header "Authorization: Bearer <token>".');
    throw new ApiError(401, { code: 'unauthorized', message });
  }
  if (isApiKey(token)) return admitKey(endpoint, token, services);
  const claim = await tokens.verify(token);
  const account = claim && (await database.peek((queries) => accountOfSession(queries, claim)));
  if (!account) throw sessionEnded();

  if (account.scope === 'picker' && access !== 'picker') {
    throw new ApiError(403, {
      code: 'forbidden',
      message: t('A single sign-on token reads only what the picker shows. Log in with a password for more.'),
    });
  }
  const user = userInfoOf(account, settings.adminNames);
  if (access === 'admin' && !isAdminRole(user.role)) {
    throw new ApiError(403, { code: 'forbidden', message: t('Only an admin may do this. Log in as one.') });
  }
  const permissions = permissionsOf(account, settings.adminNames);
  const need = lacking(permissions, needs);
  if (need) throw notPermitted(need);
  return { user, claim, permissions, customerId: account.customerId };
}
