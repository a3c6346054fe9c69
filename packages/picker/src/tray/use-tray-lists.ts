import { listNames, type Lists } from '@varia/core/selection/lists.ts';
import { store } from '@varia/ui/app/store.ts';
import { useSyncExternalStore } from 'react';
import { listsAtom } from '../selection/lists-state.ts';
import { afterPaint, LONG_LIST } from '../selection/long-lists.ts';

function subscribe(redraw: () => void): () => void {
  let callOff: (() => void) | undefined;
  const stop = store.sub(listsAtom, () => {
    const lists = store.get(listsAtom);
    callOff?.();
    // An edit in the tray itself is the one that the user is watching.
    const isUrgent =
      listNames.every((name) => lists[name].length < LONG_LIST) ||
      document.activeElement?.closest('[data-tray]');
    if (isUrgent) redraw();
    else callOff = afterPaint(redraw);
  });
  return () => (stop(), callOff?.());
}

/** The lists. Long ones follow a moment after the toggle that changed them has been painted. */
export const useTrayLists = (): Lists => useSyncExternalStore(subscribe, () => store.get(listsAtom));
