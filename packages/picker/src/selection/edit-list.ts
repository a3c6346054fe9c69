import type { List, ListName } from '@varia/core/selection/lists.ts';
import { store } from '@varia/ui/app/store.ts';
import { editOrder } from '../embed/host-link.ts';
import { changeList, listsAtom } from './lists-state.ts';

export const listLabels: Record<ListName, string> = {
  order: 'Order',
  pakd: 'Packing list',
  bundle: 'Bundle',
};

/** From this many lines on, storing, summing and posting a list take long enough to hold up the tick that changed it. */
export const LONG_LIST = 100;
/** A frame that is out of sight is never painted. */
const UNPAINTED_MS = 200;

const waiting: (() => void)[] = [];

function applyWaiting(): void {
  while (waiting.length > 0) waiting.shift()?.();
}

/** Every edit by a user goes through here, so that each one to the order reaches the host. */
export function editList(name: ListName, edit: (list: List) => List): void {
  applyWaiting();
  apply(name, edit);
}

function apply(name: ListName, edit: (list: List) => List): void {
  if (name === 'order') editOrder(edit);
  else changeList(name, edit);
}

/**
 * For a control that shows the edit by itself until `onApplied`. A long list follows once that has been
 * painted, or before the user's next act, whichever is first.
 */
export function editListSoon(name: ListName, edit: (list: List) => List, onApplied?: () => void): void {
  waiting.push(() => (apply(name, edit), onApplied?.()));
  if (store.get(listsAtom)[name].length < LONG_LIST || document.hidden) return applyWaiting();
  for (const type of ['pointerdown', 'keydown', 'click', 'pagehide'])
    window.addEventListener(type, applyWaiting, { capture: true, once: true });
  const timer = setTimeout(applyWaiting, UNPAINTED_MS);
  requestAnimationFrame(() => (clearTimeout(timer), setTimeout(applyWaiting, 20)));
}
