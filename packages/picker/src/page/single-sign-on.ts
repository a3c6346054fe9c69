import { logout } from '@varia/core/contract/session.ts';
import { getPickerContext } from '@varia/core/contract/variation-lists.ts';
import { noSession, sessionInMemory, type OpenSession } from '@varia/core/office/session.ts';
import { holderOf } from '@varia/core/picking/reducer/events.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { createApiClient } from '@varia/core/platform/api/client.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { noteServerDown, whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { renewTokensWith, sessionAtom, sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { optionsAtom, tokenCustomerAtom } from '../embed/options.ts';
import { reportToHost } from '../host/greeting.ts';
import type { Answer, HostMethods } from '../loader/protocol.ts';
import { saveList } from '../selection/list-storage.ts';
import { pickingAtom } from '../selection/picking.ts';
import type { Credentials } from './configuration.ts';
import { signOnProblemAtom } from './loader-state.ts';

/* The token lives in memory and nowhere else, and the stored session is neither read nor touched. */

const clientFor = (token: string) =>
  createApiClient({ getToken: () => token, onUnreachable: noteServerDown });

interface SignedOn {
  session: OpenSession;
  /** The customer that the token is held to. Its prices are that customer's, whatever the options say. */
  customer: string | null;
}

function adopt({ session, customer }: SignedOn): void {
  store.set(signOnProblemAtom, null);
  store.set(sessionStateAtom, { session, ending: null });
  store.set(tokenCustomerAtom, customer);
}

export function createSingleSignOn(getToken: HostMethods['getToken']) {
  let attempt: Promise<boolean> | null = null;

  /** A session for this customer, which is not in use until it is adopted. */
  async function obtain(customer: string | null): Promise<Answer<SignedOn>> {
    const answer = await getToken(customer);
    if ('failure' in answer) return answer;
    try {
      const context = await clientFor(answer.value).call(getPickerContext, {});
      return {
        value: {
          session: sessionInMemory(answer.value, context.user),
          customer: context.customer?.code ?? null,
        },
      };
    } catch (error) {
      if (error instanceof ApiError && error.status !== 401)
        return { failure: { code: 'unreachable', message: error.message } };
      const message = t(
        'Varia refused the token. getToken() must give a new one from POST /api/embed-tokens each time.',
      );
      return { failure: { code: 'token_failed', message } };
    }
  }

  async function renew(): Promise<boolean> {
    const answer = await obtain(store.get(optionsAtom).customer ?? null);
    if ('value' in answer) adopt(answer.value);
    else {
      store.set(signOnProblemAtom, answer.failure.message);
      reportToHost(answer.failure);
    }
    return 'value' in answer;
  }

  /** Calls that are refused together share one new token. */
  const signOn = () => (attempt ??= renew().finally(() => (attempt = null)));

  // Renewed only when the server refuses it, so the PC's clock plays no part.
  renewTokensWith(async (refused) => {
    const { jwt } = store.get(sessionAtom);
    return jwt !== null && (jwt !== refused || signOn());
  });
  const retry = () => store.get(signOnProblemAtom) !== null && void signOn();
  whenServerReturns(retry);
  window.addEventListener('online', retry);

  return {
    signOn,
    /** The token in use may be held to the old customer. */
    credentialsFor: async (customer: string | null): Promise<Answer<Credentials>> => {
      const answer = await obtain(customer);
      return 'failure' in answer
        ? answer
        : { value: { client: clientFor(answer.value.session.jwt), adopt: () => adopt(answer.value) } };
    },
    signOff() {
      const { jwt } = store.get(sessionAtom);
      if (jwt === null) return;
      clientFor(jwt).call(logout, {}).catch(console.error);
      const holder = holderOf(store.get(pickingAtom));
      if (holder) saveList('order', holder, []);
      store.set(sessionStateAtom, { session: noSession, ending: 'logout' });
    },
  };
}
