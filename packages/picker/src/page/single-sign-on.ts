import { ApiError, messageOf } from '@varia/core/api/api-error.ts';
import { createApiClient } from '@varia/core/api/client.ts';
import { logout } from '@varia/core/api/endpoints/session.ts';
import { getPickerContext } from '@varia/core/api/endpoints/variation-lists.ts';
import { noSession, sessionInMemory } from '@varia/core/session/session.ts';
import { noteServerDown, whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { renewTokensWith, sessionAtom, sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { reportToHost } from '../embed/greeting.ts';
import { optionsAtom } from '../embed/options.ts';
import type { HostMethods } from '../loader/protocol.ts';
import { saveList } from '../selection/list-storage.ts';
import { signOnProblemAtom } from './loader-state.ts';

/* The token lives in memory and nowhere else, and the stored session is neither read nor touched. */

const clientFor = (token: string) =>
  createApiClient({ getToken: () => token, onUnreachable: noteServerDown });

export function createSingleSignOn(
  getToken: (customer: string | null) => Promise<Awaited<ReturnType<HostMethods['getToken']>>>,
) {
  let attempt: Promise<boolean> | null = null;

  function fail(message: string, isServers: boolean): false {
    store.set(signOnProblemAtom, message);
    reportToHost({ code: isServers ? 'unreachable' : 'token_failed', message });
    return false;
  }

  async function fetchToken(customer: string | null): Promise<boolean> {
    const answer = await getToken(customer);
    if ('failure' in answer) return fail(answer.failure.message, false);
    try {
      const { user } = await clientFor(answer.value).call(getPickerContext, {});
      store.set(signOnProblemAtom, null);
      store.set(sessionStateAtom, { session: sessionInMemory(answer.value, user), ending: null });
      return true;
    } catch (error) {
      return error instanceof ApiError && error.status !== 401
        ? fail(messageOf(error), true)
        : fail(
            'Varia refused the token. getToken() must give a new one from POST /api/embed-tokens each time.',
            false,
          );
    }
  }

  /** Calls that are refused together share one new token. */
  function signOn(customer = store.get(optionsAtom).customer ?? null): Promise<boolean> {
    return (attempt ??= fetchToken(customer).finally(() => (attempt = null)));
  }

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
    signOff() {
      const { jwt, user } = store.get(sessionAtom);
      if (jwt === null) return;
      clientFor(jwt).call(logout, {}).catch(console.error);
      saveList('order', user.id, []);
      store.set(sessionStateAtom, { session: noSession, ending: 'logout' });
    },
  };
}
