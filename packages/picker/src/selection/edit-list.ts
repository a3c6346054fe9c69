import { holderOf } from '@varia/core/picking/reducer/events.ts';
import type { Edit } from '@varia/core/picking/selection/edits.ts';
import type { List, ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { editLoan, loanAtom } from '../embed/loan.ts';
import { borrowed, restoreList } from './list-storage.ts';
import { dispatch, flushEffects, pickingAtom } from './picking.ts';

export const listLabels: Record<ListName, string> = {
  order: t('Order'),
  pakd: t('Packing list'),
  bundle: t('Bundle'),
};

export function editList(name: ListName, edit: Edit): void {
  const loan = store.get(loanAtom);
  if (loan) editLoan(loan, edit);
  else dispatch({ type: 'edited', name, edit });
}

/** Gives each line today's price. */
export function checkLists(): void {
  dispatch({ type: 'check' });
}

/** Lends a list to a screen that edits a saved one, until the returned function gives the user's own back. */
export function borrowList(name: ListName, list: List): () => void {
  flushEffects();
  borrowed.add(name);
  dispatch({ type: 'replaced', name, list });
  return () => {
    flushEffects();
    borrowed.delete(name);
    const holder = holderOf(store.get(pickingAtom));
    if (holder) dispatch({ type: 'replaced', name, list: restoreList(name, holder) });
    checkLists();
  };
}

/** As they stand in a sentence. */
export const listNouns: Record<ListName, string> = {
  order: t('order'),
  pakd: t('packing list'),
  bundle: t('bundle'),
};
