import { QueryClient } from '@tanstack/react-query';
import { ApiError } from '@varia/core/api/api-error.ts';
import { whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { userIdAtom } from '@varia/ui/session/session-state.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 10_000,
      // The server is often on the office network, which works while the browser calls itself offline.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) =>
        failures < 1 && !(error instanceof ApiError && error.status >= 400 && error.status < 500),
      retryDelay: 400,
    },
  },
});

// One user's answers must never be shown to the next.
store.sub(userIdAtom, () => queryClient.clear());

whenServerReturns(
  () =>
    void queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' }),
);
