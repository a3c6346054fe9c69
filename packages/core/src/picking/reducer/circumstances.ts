import { nameKey } from '../../platform/search/fold.ts';
import { audienceKey } from '../selection/audience.ts';
import { listNames, noLists, type Lists } from '../selection/lists.ts';
import { holderOf, type PickingEffect, type Step } from './events.ts';
import { dueReason, type Circumstances, type PickingState } from './state.ts';

/** A logout or another user's login clears the lists. What the host holds is the host's, and is remembered. */
function withNewOwner(state: PickingState): PickingState {
  const { hostList, givenList, incoming, owed } = state;
  const isHeld = givenList !== null || Boolean(hostList?.length);
  return {
    ...state,
    lists: noLists,
    hostList: isHeld ? hostList : null,
    isLeftWithHost: isHeld && !incoming,
    opening: isHeld ? state.opening : null,
    unsent: [],
    // A call of the host's is still answered, after the next login.
    owed: incoming || (isHeld && owed === 'host') ? owed : null,
    question: null,
  };
}

/** The lines stay. Since they are stamped with the old audience, none is posted until it has been priced again. */
function withNewAudience(state: PickingState): PickingState {
  const { hostList, incoming, owed } = state;
  const isHostAffected = Boolean((incoming?.lines ?? hostList)?.length);
  return { ...state, owed: owed ?? (isHostAffected ? 'host' : null), question: null };
}

const isDraft = (state: PickingState) => state.hostList === null && !state.incoming && !dueReason(state);

export function changeCircumstances(before: PickingState, next: Circumstances): Step {
  const { owner, isLoggedIn, audience, max } = next;
  let state: PickingState = { ...before, owner, isLoggedIn, audience, max };
  if (owner !== before.owner && before.owner !== null) state = withNewOwner(state);
  if (audience && before.audience && audienceKey(audience) !== audienceKey(before.audience))
    state = withNewAudience(state);
  // Prices may have changed while the session was expired. A renewed token is no login, and changes nothing.
  if (isLoggedIn && !before.isLoggedIn) state = { ...state, wantsCheck: true, question: null };

  const holder = holderOf(state);
  const previous = holderOf(before);
  if (!holder) return { state };
  if (holder.owner !== previous?.owner)
    return { state, effects: [{ type: 'restore', holder, names: listNames }] };
  if (nameKey(holder.customer ?? '') === nameKey(previous.customer ?? '')) return { state };

  // A draft that nobody has taken up stays with its customer, and the new customer's own takes its place.
  if (isDraft(state))
    return {
      state: { ...state, lists: { ...state.lists, order: [] }, opening: null },
      effects: [{ type: 'restore', holder, names: ['order'] }],
    };
  // Open lines go with the document to its new customer.
  if (state.isLeftWithHost) return { state };
  const leave: PickingEffect = { type: 'store', holder: previous, name: 'order', list: [] };
  return { state, effects: [leave], stores: 'order' };
}

/** Lines that the host has given or been sent beat a stored draft. */
export function takeRestored(state: PickingState, stored: Partial<Lists>): Step {
  const order = isDraft(state) ? (stored.order ?? []) : state.lists.order;
  return {
    state: { ...state, lists: { ...state.lists, ...stored, order }, wantsCheck: true, question: null },
  };
}
