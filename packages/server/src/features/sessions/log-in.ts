import type { Database } from '../../db/dialect.ts';
import type { Tables } from '../../db/tables.ts';
import { checkPassword } from '../accounts/passwords.ts';
import { findAccount, type Account } from '../accounts/store.ts';
import { recordSignIn } from '../changes/store.ts';
import { countAttempt, forgiveAttempts, type Attempt } from './login-limit.ts';
import { openSession } from './store.ts';

type Outcome = { account: Account; session: Tables['session'] } | { refusal: string };

const refusals = {
  wrong: 'The username or password is wrong.',
  pending: 'This account is waiting for an admin’s approval.',
  disabled: 'This account is disabled. Ask an admin to enable it.',
};

/** An unknown user and a wrong password cost the same hashing and the same writes. */
export async function logIn(database: Database, attempt: Attempt, password: string): Promise<Outcome> {
  const checked = await database.write(async (queries) => {
    await countAttempt(queries, attempt);
    return findAccount(queries, attempt.username);
  });
  const isRight = await checkPassword(checked?.passwordHash, password);

  return database.write(async (queries) => {
    // It may have been disabled, or got a new password, while the old one was checked.
    const account = await findAccount(queries, attempt.username);
    async function refuse(reason: keyof typeof refusals) {
      // Never the name as typed, which may be a password in the wrong field.
      const author = { actor: account?.username ?? 'visitor', action: 'failed login' };
      await recordSignIn(queries, author, attempt.address);
      return { refusal: refusals[reason] };
    }
    if (!isRight || !account || account.passwordHash !== checked?.passwordHash) return refuse('wrong');
    if (account.status !== 'active') return refuse(account.status);

    await forgiveAttempts(queries, attempt);
    await recordSignIn(queries, { actor: account.username, action: 'login' }, attempt.address);
    const session = await openSession(queries, { accountId: account.id, scope: 'full', customerId: null });
    return { account, session };
  });
}
