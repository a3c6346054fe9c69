import { holderOf } from '@varia/core/picking/reducer/events.ts';
import { listNames } from '@varia/core/picking/selection/lists.ts';
import { whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { audienceAtom, maxAtom } from '../embed/options.ts';
import { storageKeyOf, restoreList } from './list-storage.ts';
import { dispatch, flushEffects, ownerAtom, pickingAtom } from './picking.ts';

function followCircumstances(): void {
  const { session, ending } = store.get(sessionStateAtom);
  dispatch({
    type: 'circumstances',
    owner: ending === 'expired' ? store.get(ownerAtom) : (session.user?.id ?? null),
    isLoggedIn: session.loggedIn,
    audience: store.get(audienceAtom),
    max: store.get(maxAtom),
  });
}

function followOtherTab({ key }: StorageEvent): void {
  const holder = holderOf(store.get(pickingAtom));
  const name =
    holder && key !== null && listNames.find((candidate) => storageKeyOf(candidate, holder) === key);
  if (!name) return;
  flushEffects();
  dispatch({ type: 'replaced', name, list: restoreList(name, holder) });
}

/** Keeps the lists in step with the session, the host's options and other tabs. Call it once for a page. */
export function watchLists(): void {
  const retry = () => dispatch({ type: 'retry' });
  followCircumstances();
  store.sub(sessionStateAtom, () => (followCircumstances(), retry()));
  store.sub(audienceAtom, followCircumstances);
  store.sub(maxAtom, followCircumstances);
  whenServerReturns(retry);
  window.addEventListener('storage', followOtherTab);
  window.addEventListener('pagehide', flushEffects);
}
