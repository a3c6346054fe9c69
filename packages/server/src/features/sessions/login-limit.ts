import { createHash } from 'node:crypto';
import { ApiError } from '@varia/core/api/api-error.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import type { Queries } from '../../db/dialect.ts';
import { networkOf } from './network.ts';

const WINDOW_MS = limits.failedLoginMinutes * 60_000;

/** Failures count by address, so that a stranger elsewhere cannot lock a user out. */
export interface Attempt {
  address: string;
  username: string;
}

// Hashed, because people type their password into the username field.
const hashOf = (username: string) => createHash('sha256').update(nameKey(username)).digest('base64');

/**
 * Counts the attempt as failed before its password is checked, so that a burst of parallel guesses is
 * limited too. Refuses it if the limit has been reached.
 */
export async function countAttempt(queries: Queries, attempt: Attempt): Promise<void> {
  const address = networkOf(attempt.address);
  const now = Date.now();
  const usernameHash = hashOf(attempt.username);
  await queries
    .deleteFrom('loginAttempt')
    .where('at', '<=', new Date(now - WINDOW_MS).toISOString())
    .execute();
  const recent = await queries
    .selectFrom('loginAttempt')
    .selectAll()
    .where('address', '=', address)
    .orderBy('at', 'desc')
    .execute();

  const blocking =
    recent.filter((earlier) => earlier.usernameHash === usernameHash)[limits.failedLoginsPerUser - 1] ??
    recent[limits.failedLoginsPerAddress - 1];
  if (blocking) {
    const minutes = Math.ceil((Date.parse(blocking.at) + WINDOW_MS - now) / 60_000);
    const message = `Too many failed logins. Try again in ${formatCount(minutes, 'minute')}.`;
    throw new ApiError(429, { code: 'too_many_logins', message });
  }
  await queries
    .insertInto('loginAttempt')
    .values({ address, usernameHash, at: new Date(now).toISOString() })
    .execute();
}

/** Without an address, those from anywhere. */
export async function forgiveAttempts(
  queries: Queries,
  { address, username }: { address?: string; username: string },
): Promise<void> {
  const own = queries.deleteFrom('loginAttempt').where('usernameHash', '=', hashOf(username));
  await (address === undefined ? own : own.where('address', '=', networkOf(address))).execute();
}
