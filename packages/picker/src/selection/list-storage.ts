import type { List, ListName } from '@varia/core/selection/lists.ts';
import { readList, writeList } from '@varia/core/selection/stored-lists.ts';
import { keepDraft } from '@varia/core/storage/drafts.ts';
import { orderKey, storageKeys } from '@varia/core/storage/keys.ts';
import { localStore, store } from '@varia/ui/app/store.ts';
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
export function keyOf(name: ListName, owner: string): string | null {
  if (borrowed.has(name)) return null;
  // On a shared PC the stored lists may be somebody else's.
  if (name !== 'order') return usesSingleSignOn ? null : storageKeys[name];
  // Or two new orders would mix.
  return usesLoader && contextId === null ? null : orderKey(owner, contextId);
}

export function restoreList(name: ListName, owner: string): List {
  const key = keyOf(name, owner);
  if (key === null) return [];
  const { list, isDamaged } = readList(localStore, key);
  noteTrouble(name, isDamaged ? 'damaged' : undefined);
  return list;
}

export function saveList(name: ListName, owner: string, list: List): void {
  const key = keyOf(name, owner);
  if (key === null) return;
  // First, since it may make the room that the list needs.
  if (name === 'order' && contextId !== null && list.length > 0) keepDraft(localStore, key, Date.now());
  noteTrouble(name, writeList(localStore, key, name, list) ? undefined : 'unsaved');
}
