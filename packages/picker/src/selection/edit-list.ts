import type { List, ListName } from '@varia/core/selection/lists.ts';
import { editOrder } from '../embed/host-link.ts';
import { changeList } from './lists-state.ts';

export const listLabels: Record<ListName, string> = {
  order: 'Order',
  pakd: 'Packing list',
  bundle: 'Bundle',
};

/** Every edit by a user goes through here, so that each one to the order reaches the host. */
export function editList(name: ListName, edit: (list: List) => List): void {
  if (name === 'order') editOrder(edit);
  else changeList(name, edit);
}
