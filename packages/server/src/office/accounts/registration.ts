import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { networkOf } from './network.ts';
import { createAccount } from './store.ts';
import { nameIsTaken, refuseTakenName, type NewAccount } from './users.ts';

const HOUR_MS = 3_600_000;

/** Call it in a transaction of its own, so that a refused registration counts too: it tells that a name is taken. */
export async function countRegistration(queries: Queries, from: string): Promise<void> {
  const address = networkOf(from);
  const now = Date.now();
  await queries
    .deleteFrom('registrationAttempt')
    .where('at', '<=', new Date(now - HOUR_MS).toISOString())
    .execute();
  const recent = await queries
    .selectFrom('registrationAttempt')
    .select('at')
    .where('address', '=', address)
    .execute();
  if (recent.length >= limits.registrationsPerHour) {
    const message = t('Too many registrations from this address. Try again in an hour.');
    throw new ApiError(429, { code: 'too_many_registrations', message });
  }
  await queries
    .insertInto('registrationAttempt')
    .values({ address, at: new Date(now).toISOString() })
    .execute();
}

export async function addRegistration(
  { queries, author }: Write,
  fields: NewAccount,
  adminNames: readonly string[],
): Promise<void> {
  if (adminNames.includes(nameKey(fields.username))) throw nameIsTaken();
  await refuseTakenName(queries, fields.username);
  await createAccount(queries, author, { ...fields, mayBeAdmin: 0, fromErp: 0 }, 'pending');
}
