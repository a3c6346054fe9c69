import '@fontsource-variable/inter/wght.css';
import '../styles/tokens.css';
import '../styles/base.css';
import { StrictMode, type ReactNode } from 'react';
import { DialogHost } from '../dialogs/dialog-host.tsx';
import { NoticeHost } from '../notices/notice-host.tsx';
import { ErrorBoundary } from './error-boundary.tsx';

/** What every page of Varia has around it: styles, dialogs and notices. */
export function AppRoot({ children }: { children: ReactNode }) {
  return (
    <StrictMode>
      <ErrorBoundary>{children}</ErrorBoundary>
      <DialogHost />
      <NoticeHost />
    </StrictMode>
  );
}
