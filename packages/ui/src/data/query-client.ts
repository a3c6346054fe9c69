import { QueryClient } from '@tanstack/react-query';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { whenServerReturns } from '../app/connection.ts';
import { store } from '../app/store.ts';
import { sessionAtom, userIdAtom } from '../session/session-state.ts';

/** A refusal would be the same again, and after a timeout the user has waited long enough. */
const isFinal = (error: unknown) =>
  error instanceof ApiError && ((error.status >= 400 && error.status < 500) || error.body.code === 'timeout');

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 10_000,
      // The server is often on the office network, which works while the browser calls itself offline.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && !isFinal(error),
      retryDelay: 400,
    },
    // What a mutation was given, which may be a password, is not kept once its screen has gone.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

// One user's answers must never be shown to the next.
store.sub(userIdAtom, () => queryClient.clear());

function repeatFailed(): void {
  void queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
}
whenServerReturns(repeatFailed);
store.sub(sessionAtom, () => store.get(sessionAtom).loggedIn && repeatFailed());
