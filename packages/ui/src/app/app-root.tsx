import '@fontsource-variable/inter/wght.css';
import '../styles/tokens.css';
import '../styles/base.css';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { ApiError } from '@varia/core/api/api-error.ts';
import { StrictMode, type ReactNode } from 'react';
import { DialogHost } from '../dialogs/dialog-host.tsx';
import { NoticeHost } from '../notices/notice-host.tsx';
import { userIdAtom } from '../session/session-state.ts';
import { ErrorBoundary } from './error-boundary.tsx';
import { store } from './store.ts';

const queryClient = new QueryClient({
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

/** What every page of Varia has around it: styles, server data, dialogs and notices. */
export function AppRoot({ children }: { children: ReactNode }) {
  return (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <ErrorBoundary>{children}</ErrorBoundary>
        <DialogHost />
        <NoticeHost />
      </QueryClientProvider>
    </StrictMode>
  );
}
