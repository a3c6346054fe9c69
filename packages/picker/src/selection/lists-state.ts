import { listNames, reconcile, type List, type ListName, type Lists } from '@varia/core/selection/lists.ts';
import { lookUp } from '@varia/core/selection/look-up.ts';
import { whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { api, sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { audienceAtom } from '../embed/options.ts';
import { isFramed } from '../embed/parent.ts';
import { borrowed, keyOf, restoreList, saveList } from './list-storage.ts';

const noLists: Lists = { order: [], pakd: [], bundle: [] };

export const listsAtom = atom(noLists);
/** The user whose lists these are. It outlasts an expired session, as the lists do. */
export const ownerAtom = atom<string | null>(null);
/** The lists could not be checked against the server. */
export const isUncheckedAtom = atom(false);

/** Edits and stores a list, and says whether that changed it. It tells no host. */
export function changeList(name: ListName, edit: (list: List) => List): boolean {
  const owner = store.get(ownerAtom);
  const lists = store.get(listsAtom);
  const list = edit(lists[name]);
  if (owner === null || list === lists[name]) return false;
  store.set(listsAtom, { ...lists, [name]: list });
  saveList(name, owner, list);
  return true;
}

/** Lends a list to a screen that edits a saved one, until the returned function gives the user's own back. */
export function borrowList(name: ListName, list: List): () => void {
  const own = store.get(listsAtom)[name];
  const owner = store.get(ownerAtom);
  borrowed.add(name);
  changeList(name, () => list);
  return () => {
    borrowed.delete(name);
    if (owner === null || store.get(ownerAtom) !== owner) return;
    store.set(listsAtom, (lists) => ({
      ...lists,
      [name]: keyOf(name, owner) === null ? own : restoreList(name, owner),
    }));
    void checkLists();
  };
}

let lastCheck = 0;

/** Gives each line today's price for this audience, and says whether it could. */
export async function checkLists(): Promise<boolean> {
  const check = (lastCheck += 1);
  const lists = store.get(listsAtom);
  const ids = [...new Set(listNames.flatMap((name) => lists[name].map(({ id }) => id)))];
  const references = ids.map((id) => ({ id }));
  const options = await lookUp(api, store.get(audienceAtom), references).catch(() => null);
  if (check !== lastCheck) return false;

  store.set(isUncheckedAtom, options === null);
  if (options === null) return false;
  const current = new Map(ids.map((id, index) => [id, options[index] ?? null]));
  // Not stored, so that opening a tab never overwrites what another is editing.
  store.set(listsAtom, ({ order, pakd, bundle }) => ({
    order: reconcile(order, current),
    pakd: reconcile(pakd, current),
    bundle: reconcile(bundle, current),
  }));
  return true;
}

let wasLoggedIn = false;

function followSession(): void {
  const { session, ending } = store.get(sessionStateAtom);
  const owner = session.user?.id ?? null;
  const isNewOwner = owner !== store.get(ownerAtom) && ending !== 'expired';
  if (isNewOwner) {
    const read = (name: ListName) => (owner === null ? [] : restoreList(name, owner));
    store.set(listsAtom, { order: read('order'), pakd: read('pakd'), bundle: read('bundle') });
    store.set(ownerAtom, owner);
  }
  // A renewed token is no login: prices must not shift in the middle of an order.
  if (isNewOwner || (session.loggedIn && !wasLoggedIn)) void checkLists();
  wasLoggedIn = session.loggedIn;
}

function followOtherTab({ key }: StorageEvent): void {
  const owner = store.get(ownerAtom);
  if (owner === null || key === null) return;
  // A frame's order mirrors its own host's document. Another tab's lines must not leak into it.
  const name = listNames.find(
    (candidate) => keyOf(candidate, owner) === key && !(isFramed && candidate === 'order'),
  );
  if (name) store.set(listsAtom, (lists) => ({ ...lists, [name]: restoreList(name, owner) }));
}

/** Restores the lists, and keeps them in step with the session and other tabs. Call it once for a page. */
export function watchLists(): void {
  followSession();
  store.sub(sessionStateAtom, followSession);
  window.addEventListener('storage', followOtherTab);
  whenServerReturns(() => store.get(isUncheckedAtom) && void checkLists());
}
