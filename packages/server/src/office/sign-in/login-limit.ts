import { createHash, randomUUID } from 'node:crypto';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Database, Queries } from '../../platform/db/dialect.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { networkOf } from '../accounts/network.ts';

const WINDOW_MS = limits.failedLoginMinutes * 60_000;

/** Failures count by address, so that a stranger elsewhere cannot lock a user out. */
export interface Attempt {
  address: string;
  username: string;
}

type Failure = Tables['loginAttempt'];

// Hashed, because people type their password into the username field.
const hashOf = (username: string) => createHash('sha256').update(nameKey(username)).digest('base64');

/** Without an address, those from anywhere. */
export async function forgiveAttempts(
  queries: Queries,
  { address, username }: { address?: string; username: string },
): Promise<void> {
  const own = queries.deleteFrom('loginAttempt').where('usernameHash', '=', hashOf(username));
  await (address === undefined ? own : own.where('address', '=', networkOf(address))).execute();
}

function refuseIfTooMany(failures: Failure[], usernameHash: string): void {
  const recent = failures.toSorted((a, b) => b.at.localeCompare(a.at));
  const blocking =
    recent.filter((earlier) => earlier.usernameHash === usernameHash)[limits.failedLoginsPerUser - 1] ??
    recent[limits.failedLoginsPerAddress - 1];
  if (!blocking) return;
  const minutes = Math.ceil((Date.parse(blocking.at) + WINDOW_MS - Date.now()) / 60_000);
  const message = t(
    'Too many failed logins. Try again in {count, plural, one {# minute} other {# minutes}}.',
    { count: minutes },
  );
  throw new ApiError(429, { code: 'too_many_logins', message });
}

/** Failures count from memory until they are stored, so that the limit also holds while a long write runs. */
export function createLoginLimit() {
  const unstored = new Set<Failure>();

  /**
   * Counts the attempt as failed before its password is checked, so that a burst of parallel guesses is limited
   * too. Refuses it if the limit has been reached.
   */
  async function count(database: Database, attempt: Attempt) {
    const address = networkOf(attempt.address);
    const usernameHash = hashOf(attempt.username);
    const since = new Date(Date.now() - WINDOW_MS).toISOString();
    for (const failure of unstored) if (failure.at <= since) unstored.delete(failure);
    // The unsaved failures are copied first, because one that is saved during the query could be missed in both places.
    const earlier = [...unstored];
    const stored = await database.read((queries) =>
      queries
        .selectFrom('loginAttempt')
        .selectAll()
        .where('address', '=', address)
        .where('at', '>', since)
        .execute(),
    );
    const storedIds = new Set(stored.map(({ id }) => id));
    const others = [...new Set([...earlier, ...unstored])].filter(
      (failure) => failure.address === address && !storedIds.has(failure.id),
    );
    refuseIfTooMany([...stored, ...others], usernameHash);
    const failure = { id: randomUUID(), address, usernameHash, at: new Date().toISOString() };
    unstored.add(failure);

    return {
      storeFailure: async (queries: Queries) => {
        await queries.deleteFrom('loginAttempt').where('at', '<=', since).execute();
        await queries.insertInto('loginAttempt').values(failure).execute();
      },
      /** Call it once the failure has been committed, or the attempt has succeeded. */
      forget: () => void unstored.delete(failure),
    };
  }

  return { count };
}

export type LoginLimit = ReturnType<typeof createLoginLimit>;
