import { listNames, reconcile, type List, type ListName, type Lists } from '@varia/core/selection/lists.ts';
import { lookUp } from '@varia/core/selection/look-up.ts';
import { readList, writeList } from '@varia/core/selection/stored-lists.ts';
import { orderKey, storageKeys } from '@varia/core/storage/keys.ts';
import { localStore, store } from '@varia/ui/app/store.ts';
import { api, sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { contextId, isFramed } from '../embed/parent.ts';

const noLists: Lists = { order: [], pakd: [], bundle: [] };

export const listsAtom = atom(noLists);
/** The user whose lists these are. It outlasts an expired session, as the lists do. */
export const ownerAtom = atom<string | null>(null);
/** The restored lists could not be checked against the server. */
export const isUncheckedAtom = atom(false);

const keyOf = (name: ListName, owner: string) =>
  name === 'order' ? orderKey(owner, contextId) : storageKeys[name];

/** Edits and stores a list, and says whether that changed it. It tells no host. */
export function changeList(name: ListName, edit: (list: List) => List): boolean {
  const owner = store.get(ownerAtom);
  const lists = store.get(listsAtom);
  const list = edit(lists[name]);
  if (owner === null || list === lists[name]) return false;
  store.set(listsAtom, { ...lists, [name]: list });
  writeList(localStore, keyOf(name, owner), name, list);
  return true;
}

export async function checkLists(): Promise<void> {
  const owner = store.get(ownerAtom);
  const lists = store.get(listsAtom);
  const ids = [...new Set(listNames.flatMap((name) => lists[name].map(({ id }) => id)))];
  const options = await lookUp(
    api,
    ids.map((id) => ({ id })),
  ).catch(() => null);
  if (store.get(ownerAtom) !== owner) return;

  store.set(isUncheckedAtom, options === null);
  if (options === null) return;
  const current = new Map(ids.map((id, index) => [id, options[index] ?? null]));
  // Not stored, so that opening a tab never overwrites what another is editing.
  store.set(listsAtom, ({ order, pakd, bundle }) => ({
    order: reconcile(order, current),
    pakd: reconcile(pakd, current),
    bundle: reconcile(bundle, current),
  }));
}

function followSession(): void {
  const { session, ending } = store.get(sessionStateAtom);
  if (!session.loggedIn && ending === 'expired') return;

  const owner = session.user?.id ?? null;
  if (owner !== store.get(ownerAtom)) {
    const read = (name: ListName) => (owner === null ? [] : readList(localStore, keyOf(name, owner)));
    store.set(listsAtom, { order: read('order'), pakd: read('pakd'), bundle: read('bundle') });
    store.set(ownerAtom, owner);
  }
  if (session.loggedIn) void checkLists();
}

function followOtherTab({ key }: StorageEvent): void {
  const owner = store.get(ownerAtom);
  if (owner === null) return;
  // A frame's order mirrors its own host's document. Another tab's lines must not leak into it.
  const name = listNames.find(
    (candidate) => keyOf(candidate, owner) === key && !(isFramed && candidate === 'order'),
  );
  if (name) store.set(listsAtom, (lists) => ({ ...lists, [name]: readList(localStore, keyOf(name, owner)) }));
}

/** Restores the lists, and keeps them in step with the session and other tabs. Call it once for a page. */
export function watchLists(): void {
  followSession();
  store.sub(sessionStateAtom, followSession);
  window.addEventListener('storage', followOtherTab);
}
