import { AppRoot } from '@varia/ui/app/app-root.tsx';
import { watchSession } from '@varia/ui/session/session-state.ts';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { connectToHost } from './embed/host-link.ts';
import { watchLists } from './selection/lists-state.ts';

/** Starts a page that keeps the three lists: the picker's own, or the shell. */
export function startPage(content: ReactNode): void {
  // Outside React, whose effects may run twice: a host must be greeted once.
  watchSession();
  watchLists();
  connectToHost();
  createRoot(document.body.appendChild(document.createElement('div'))).render(<AppRoot>{content}</AppRoot>);
}
