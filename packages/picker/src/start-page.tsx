import { AppRoot } from '@varia/ui/frame/app-root.tsx';
import { watchSession } from '@varia/ui/session/session-state.ts';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { usesSingleSignOn } from './embed/parent.ts';
import { watchLists } from './selection/watch-lists.ts';

/**
 * Starts a page that keeps the three lists: the picker's own, or the shell. All that listens is set up
 * outside React, whose effects may run twice.
 */
export function startPage(content: ReactNode): void {
  if (!usesSingleSignOn) watchSession();
  watchLists();
  const root = document.createElement('div');
  document.body.replaceChildren(root);
  createRoot(root).render(<AppRoot>{content}</AppRoot>);
}
