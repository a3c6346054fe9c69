import '@fontsource-variable/inter/wght.css';
import '../styles/tokens.css';
import '../styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode, type ReactNode } from 'react';
import { queryClient } from '../data/query-client.ts';
import { DialogHost } from '../dialogs/dialog-host.tsx';
import { NoticeHost } from '../notices/notice-host.tsx';
import { ErrorBoundary } from './error-boundary.tsx';

/** What every page of Varia has around it: styles, server data, dialogs and notices. */
export function AppRoot({ children }: { children: ReactNode }) {
  return (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <ErrorBoundary>{children}</ErrorBoundary>
      </QueryClientProvider>
      <DialogHost />
      <NoticeHost />
    </StrictMode>
  );
}
