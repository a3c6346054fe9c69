import type { Holder } from '@varia/core/picking/reducer/events.ts';
import type { List, ListName, Lists } from '@varia/core/picking/selection/lists.ts';
import {
  readDraft,
  readList,
  writeDraft,
  writeFlags,
  writeList,
} from '@varia/core/picking/selection/stored-lists.ts';
import { orderKey, storageKeys } from '@varia/core/platform/storage/keys.ts';
import { localStore, store } from '@varia/ui/app/store.ts';
import { sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { contextId, usesLoader, usesSingleSignOn } from '../embed/parent.ts';

/** What last went wrong in storing or restoring each list. */
export const storageTroubleAtom = atom<Partial<Record<ListName, 'unsaved' | 'damaged'>>>({});

function noteTrouble(name: ListName, trouble: 'unsaved' | 'damaged' | undefined): void {
  store.set(storageTroubleAtom, (all) => (all[name] === trouble ? all : { ...all, [name]: trouble }));
}

/** The lists that hold something else for a while. What the user had in them stays in storage. */
export const borrowed = new Set<ListName>();

/** Null for a list that this page keeps in memory only. */
export function storageKeyOf(name: ListName, { owner, customer }: Holder): string | null {
  if (borrowed.has(name)) return null;
  // On a shared PC the stored lists may be somebody else's.
  if (name !== 'order') return usesSingleSignOn ? null : storageKeys[name];
  // Without a contextId the loader's order stays in memory, so that two new orders cannot share it.
  return usesLoader && contextId === null ? null : orderKey(owner, contextId, customer);
}

export function restoreList(name: ListName, holder: Holder): List {
  const key = storageKeyOf(name, holder);
  if (key === null) return [];
  const { list, isDamaged } =
    name === 'order' ? readDraft(localStore, { ...holder, contextId }) : readList(localStore, key);
  noteTrouble(name, isDamaged ? 'damaged' : undefined);
  return list;
}

/** A logout may have cleared the storage since the edit was made, and it has to stay clear. */
function hasLeft({ owner }: Holder): boolean {
  const { session, ending } = store.get(sessionStateAtom);
  return session.user?.id !== owner && ending !== 'expired';
}

export function saveList(name: ListName, holder: Holder, list: List): void {
  const key = storageKeyOf(name, holder);
  if (key === null || hasLeft(holder)) return;
  const isSaved =
    name === 'order'
      ? writeDraft(localStore, { ...holder, contextId }, list, Date.now())
      : writeList(localStore, key, list);
  noteTrouble(name, isSaved ? undefined : 'unsaved');
}

export function saveFlags(name: ListName, holder: Holder, lists: Lists): void {
  const key = storageKeyOf(name, holder);
  // The flags of a borrowed list say nothing of the user's own.
  if (key !== null && borrowed.size === 0) writeFlags(localStore, key, lists);
}
