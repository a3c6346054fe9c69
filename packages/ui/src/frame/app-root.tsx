import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode, useEffect } from 'react';
import { watchInputMethod } from '../app/input-method.ts';
import { queryClient } from '../data/query-client.ts';
import { DialogHost } from '../dialogs/dialog-host.tsx';
import { NoticeHost } from '../notices/notice-host.tsx';
import { ErrorBoundary } from './error-boundary.tsx';

import '@fontsource-variable/inter/wght.css';
import '../styles/tokens.css';
import '../styles/base.css';

/** What every page of Varia has around it: styles, server data, dialogs and notices. */
export function AppRoot({ children }: { children: ReactNode }) {
  useEffect(watchInputMethod, []);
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
