import { orderLines } from '@varia/core/picking/embed/messages.ts';
import type { PickingEffect, PickingEvent } from '@varia/core/picking/reducer/events.ts';
import { reduce } from '@varia/core/picking/reducer/reduce.ts';
import { initialState, isOrderBlocked } from '@varia/core/picking/reducer/state.ts';
import { type Lists, noLists } from '@varia/core/picking/selection/lists.ts';
import { lookUp } from '@varia/core/picking/selection/look-up.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { store } from '@varia/ui/app/store.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { loanAtom } from '../embed/loan.ts';
import { isFramed, postToParent, usesLoader } from '../embed/parent.ts';
import { restoreList, saveFlags, saveList } from './list-storage.ts';

/* The page's side of the reducer in core: it holds the state and carries out the effects, and decides nothing. */

/** From this many lines on, storing, drawing and posting a list take long enough to hold up the tick that changed it. */
export const LONG_LIST = 100;
/** A frame that is out of sight is never painted. */
const UNPAINTED_MS = 200;

export const pickingAtom = atom(initialState(isFramed ? (usesLoader ? 'loader' : 'frame') : 'alone'));
/** The last state whose effects have been carried out. */
export const carriedOutAtom = atom(store.get(pickingAtom));

const lentListAtom = atom((get) => get(loanAtom)?.list);
const ownListsAtom = atom((get) => get(pickingAtom).lists);
export const listsAtom = atom((get): Lists => {
  const order = get(lentListAtom);
  return order ? { ...noLists, order } : get(ownListsAtom);
});
export const ownerAtom = atom((get) => get(pickingAtom).owner);
export const isOrderBlockedAtom = atom((get) => !get(loanAtom) && isOrderBlocked(get(pickingAtom)));

function carryOut(effect: PickingEffect): void {
  switch (effect.type) {
    case 'restore': {
      const lists = Object.fromEntries(effect.names.map((name) => [name, restoreList(name, effect.holder)]));
      return dispatch({ type: 'restored', lists });
    }
    case 'store':
      return saveList(effect.name, effect.holder, effect.list);
    case 'storeFlags':
      return saveFlags(effect.name, effect.holder, effect.lists);
    case 'lookUp': {
      const { ticket, audience, references } = effect;
      return void lookUp(api, audience, references).then(
        (found) => dispatch({ type: 'answered', ticket, options: found.map(([option = null]) => option) }),
        (error: unknown) => dispatch({ type: 'failed', ticket, message: messageOf(error) }),
      );
    }
    case 'post': {
      const { reason, list, unknownLines } = effect;
      const data = orderLines(list);
      return postToParent({
        type: 'selectedOrder',
        reason,
        data,
        ...(unknownLines.length > 0 && { unknownLines }),
      });
    }
    case 'notify':
      return notify(effect.message);
  }
}

const effectsToDo: PickingEffect[] = [];

/** Carries out the effects that wait for a paint. It comes before storage is read, and before a host is answered. */
export function flushEffects(): void {
  for (let effect = effectsToDo.shift(); effect; effect = effectsToDo.shift()) carryOut(effect);
  store.set(carriedOutAtom, store.get(pickingAtom));
}

function flushAfterPaint(): void {
  const timer = setTimeout(flushEffects, UNPAINTED_MS);
  requestAnimationFrame(() => (clearTimeout(timer), setTimeout(flushEffects, 20)));
}

/** The state changes at once. An edit of a long list is stored and posted once it has been painted. */
export function dispatch(event: PickingEvent): void {
  const { state, effects } = reduce(store.get(pickingAtom), event);
  effectsToDo.push(...effects);
  store.set(pickingAtom, state);
  if (event.type === 'edited' && state.lists[event.name].length >= LONG_LIST && !document.hidden)
    flushAfterPaint();
  else flushEffects();
}

/** For what a user has typed or scanned beside the lists, which a logout or another user's login clears too. */
export function whenOwnerLeaves(listener: () => void): void {
  let owner = store.get(ownerAtom);
  store.sub(ownerAtom, () => {
    if (owner !== null) listener();
    owner = store.get(ownerAtom);
  });
}
