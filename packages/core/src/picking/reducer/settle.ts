import { hostReferences } from '../embed/host-order.ts';
import { audienceKey } from '../selection/audience.ts';
import { asRepeatable } from '../selection/edits.ts';
import { listNames, withFlags, type List, type ListName } from '../selection/lists.ts';
import { holderOf, type PickingEffect, type Step } from './events.ts';
import { dueReason, isOrderReady, type PickingState } from './state.ts';

type Outcome = Required<Pick<Step, 'state' | 'effects'>>;

/** More messages than can be on their way to a host at once. */
const MESSAGES_UNDER_WAY = 20;

export function withList(state: PickingState, name: ListName, list: List): PickingState {
  return { ...state, lists: { ...state.lists, [name]: list } };
}

/** Takes up the lines that the host kept through a logout. */
export function resumed(state: PickingState): PickingState {
  if (!state.isLeftWithHost || !state.hostList || !holderOf(state)) return state;
  return { ...withList(state, 'order', state.hostList), isLeftWithHost: false, wantsCheck: true };
}

function flagAndStore(before: PickingState, stores: ListName | undefined): Outcome {
  const { order, pakd, bundle } = before.lists;
  const lists = {
    order: withFlags(order, before.lists),
    pakd: withFlags(pakd, before.lists),
    bundle: withFlags(bundle, before.lists),
  };
  const changed = listNames.filter((name) => lists[name] !== before.lists[name]);
  const state = changed.length > 0 ? { ...before, lists } : before;
  const holder = holderOf(state);
  // The order is not stored as a draft while the host's lines are loading.
  if (!stores || !holder || (stores === 'order' && state.incoming)) return { state, effects: [] };

  // With the loader, a draft is only what the user has changed and the host has not yet saved.
  const isSettled = stores === 'order' && state.page === 'loader' && !state.opening;
  const others = changed.filter((name) => name !== stores);
  return {
    state,
    effects: [
      { type: 'store', holder, name: stores, list: isSettled ? [] : lists[stores] },
      ...others.map((name) => ({ type: 'storeFlags', holder, name, lists }) as const),
    ],
  };
}

function postIfDue(state: PickingState): Outcome {
  const reason = dueReason(state);
  if (!reason || state.isLeftWithHost || !holderOf(state) || !isOrderReady(state))
    return { state, effects: [] };
  const { lists, unknownLines, unsent, posted } = state;
  const edits = [...posted.edits, asRepeatable(unsent, lists.order)].slice(-MESSAGES_UNDER_WAY);
  return {
    state: {
      ...state,
      hostList: lists.order,
      unsent: [],
      owed: null,
      posted: { count: posted.count + 1, edits },
    },
    effects: [{ type: 'post', reason, list: lists.order, unknownLines }],
  };
}

function askIfNeeded(state: PickingState): Outcome {
  const { audience, incoming, lists, opening, wantsCheck, question } = state;
  if (!audience || !state.isLoggedIn || question?.failure === null) return { state, effects: [] };
  const key = audienceKey(audience);
  const lines = [...lists.order, ...lists.pakd, ...lists.bundle, ...(opening?.list ?? [])];
  const due = wantsCheck ? lines : lines.filter(({ pricedFor }) => pricedFor !== key);
  if (!incoming && due.length === 0)
    return { state: { ...state, wantsCheck: false, question: null }, effects: [] };
  // A question that has failed is repeated only on `retry`.
  if (question) return { state, effects: [] };

  const ticket = state.lastTicket + 1;
  const ids = [...new Set(due.map(({ id }) => id))];
  const references = incoming
    ? hostReferences([...incoming.lines, ...(incoming.opening ?? [])])
    : ids.map((id) => ({ id }));
  return {
    state: {
      ...state,
      lastTicket: ticket,
      question: { ticket, ids: incoming ? null : ids, isWhole: wantsCheck, failure: null },
    },
    effects: [{ type: 'lookUp', ticket, audience, references }],
  };
}

/** What follows any event: the flags are set, a list is stored, a message that is due goes, and the server is asked. */
export function settle({ state, effects = [], stores }: Step): Outcome {
  // After a login, lines that the host gave or waits for come back by themselves. Others wait to be asked for.
  const start = state.givenList || state.owed ? resumed(state) : state;
  const stored = flagAndStore(start, stores);
  const posted = postIfDue(stored.state);
  const asked = askIfNeeded(posted.state);
  const all: PickingEffect[] = [...effects, ...stored.effects, ...posted.effects, ...asked.effects];
  return { state: asked.state, effects: all };
}
