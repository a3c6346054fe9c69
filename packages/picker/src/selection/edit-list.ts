import type { List, ListName } from '@varia/core/selection/lists.ts';
import { store } from '@varia/ui/app/store.ts';
import { editOrder } from '../embed/host-link.ts';
import { applyAfterPaint, applyWaitingEdits } from './after-paint.ts';
import { changeList, listsAtom } from './lists-state.ts';

export const listLabels: Record<ListName, string> = {
  order: 'Order',
  pakd: 'Packing list',
  bundle: 'Bundle',
};

/** From this many lines on, storing, summing and posting a list take long enough to hold up the tick that changed it. */
export const LONG_LIST = 100;

/** Every edit by a user goes through here, so that each one to the order reaches the host. */
export function editList(name: ListName, edit: (list: List) => List): void {
  applyWaitingEdits();
  apply(name, edit);
}

function apply(name: ListName, edit: (list: List) => List): void {
  if (name === 'order') editOrder(edit);
  else changeList(name, edit);
}

/** For a control that shows the edit by itself until `onApplied`. A long list follows once that has been painted. */
export function editListSoon(name: ListName, edit: (list: List) => List, onApplied?: () => void): void {
  if (store.get(listsAtom)[name].length >= LONG_LIST && !document.hidden)
    return applyAfterPaint(() => (apply(name, edit), onApplied?.()));
  editList(name, edit);
  onApplied?.();
}
