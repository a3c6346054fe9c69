import { t } from '../../platform/i18n/translate.ts';
import type { LinkedOption } from '../../pricing/variation-list.ts';
import { asHostLines, hostOrderOf, hostReferences, withHostTerms } from '../embed/host-order.ts';
import { audienceKey } from '../selection/audience.ts';
import { applyEdit, type Edit } from '../selection/edits.ts';
import {
  hold,
  lineOf,
  reconcile,
  repricedSince,
  withinMax,
  type List,
  type ListName,
} from '../selection/lists.ts';
import { changeCircumstances, takeRestored } from './circumstances.ts';
import { holderOf, type PickingEffect, type PickingEvent, type Step } from './events.ts';
import { resumed, settle, withList } from './settle.ts';
import { isOrderRestored, type Incoming, type PickingState, type Reason } from './state.ts';

/*
 * Who owns the order: the host, a stored draft or the user. A host replaces its own lines with each message,
 * so three rules hold whatever the order of events:
 *
 * 1. Only a user's edit or a host's call posts.
 * 2. Nothing is posted while lines that the host gave are missing.
 * 3. Nothing is posted while a line is priced for another audience.
 *
 * The steps in this file only note that a message is due. `settle` alone decides when it goes.
 */

/** Makes the user's edits on the host's terms: with its prices and `meta`, and within its `max`. */
function applyEdits({ givenList, max }: PickingState, start: List, edits: Edit[]) {
  let list = start;
  let isOver = false;
  for (const edit of edits) {
    const edited = withHostTerms(applyEdit(list, edit), givenList ?? []);
    const fits = edited.length <= Math.max(max, list.length);
    isOver ||= !fits && max > 1;
    if (fits) list = edited;
    else if (max === 1 || list.length < max) list = withinMax(edited, max);
  }
  const effects: PickingEffect[] = isOver
    ? [
        {
          type: 'notify',
          message: t(
            'This order takes at most {count, plural, one {# line} other {# lines}}. Remove one first.',
            { count: max },
          ),
        },
      ]
    : [];
  return { list, effects };
}

/** With the loader, the order as the host had it before the user's first change is kept for Cancel. */
function withOpening(state: PickingState): PickingState {
  const { page, opening, incoming, hostList, lists, unknownLines } = state;
  if (page !== 'loader' || opening || incoming) return state;
  return { ...state, opening: { list: hostList ? lists.order : [], unknownLines } };
}

function editOrder(before: PickingState, edit: Edit): Step {
  const state = resumed(before);
  const { list, effects } = applyEdits(state, state.lists.order, [edit]);
  // An edit that changes nothing here may still change the lines that are on their way.
  if (list === state.lists.order && !state.incoming) return { state, effects };
  const unsent = state.page === 'alone' ? [] : [...state.unsent, edit];
  return { state: { ...withList(withOpening(state), 'order', list), unsent }, effects, stores: 'order' };
}

function editList(state: PickingState, name: ListName, edit: Edit): Step {
  if (!holderOf(state)) return { state };
  if (name === 'order') return editOrder(state, edit);
  const list = applyEdit(state.lists[name], edit);
  return list === state.lists[name] ? { state } : { state: withList(state, name, list), stores: name };
}

function expectHostLines(state: PickingState, incoming: Incoming, owed: Reason | null): PickingState {
  // Lines that the host knows stay on screen until the new ones are here. A draft goes at once.
  const shown = state.hostList ? state : withList(state, 'order', applyEdits(state, [], state.unsent).list);
  return { ...shown, incoming, owed, opening: null, isLeftWithHost: false, question: null };
}

function adoptHostLines(
  before: PickingState,
  incoming: Incoming,
  options: (LinkedOption | null)[],
  key: string,
): Step {
  const found = options.map((option) => option && hold(option, key));
  const order = hostOrderOf(incoming.lines, found, before.max);
  const keptOpening =
    incoming.opening && hostOrderOf(incoming.opening, found.slice(hostReferences(incoming.lines).length));
  const state: PickingState = {
    ...before,
    incoming: null,
    hostList: order.list,
    givenList: order.list,
    unknownLines: order.unknownLines,
    opening: keptOpening ?? (before.page === 'loader' && before.unsent.length > 0 ? order : null),
  };
  const { list, effects } = applyEdits(state, order.list, state.unsent);
  return { state: withList(state, 'order', list), effects, stores: 'order' };
}

function takeAnswer(before: PickingState, ticket: number, options: (LinkedOption | null)[]): Step {
  const { question, audience, incoming, lists, opening } = before;
  if (question?.ticket !== ticket || !audience) return { state: before };
  const key = audienceKey(audience);
  const state = { ...before, question: null };
  if (incoming) return adoptHostLines(state, incoming, options, key);

  const current = new Map(question.ids?.map((id, index) => [id, options[index] ?? null]));
  const priced = (list: List) => reconcile(list, current, key);
  // The new prices are not stored, so that opening a tab never overwrites what another is editing.
  return {
    state: {
      ...state,
      lists: { order: priced(lists.order), pakd: priced(lists.pakd), bundle: priced(lists.bundle) },
      opening: opening && { ...opening, list: priced(opening.list) },
      wantsCheck: state.wantsCheck && !question.isWhole,
    },
  };
}

/** It needs no server, so that it works while requests hang. Only the message may have to wait. */
function cancel(before: PickingState): Step {
  const { incoming, opening, hostList } = before;
  const state = { ...before, unsent: [] };
  if (incoming) {
    const shown = withList(state, 'order', hostList ?? []);
    return { state: incoming.opening ? expectHostLines(shown, { lines: incoming.opening }, 'user') : shown };
  }
  if (!opening) return { state: before };
  if (state.owner === null) return { state: expectHostLines(state, { lines: asHostLines(opening) }, 'user') };
  return {
    state: {
      ...withList(state, 'order', opening.list),
      unknownLines: opening.unknownLines,
      isLeftWithHost: false,
      opening: null,
      // A host that never heard of the changes is not told: an empty order would wipe out its own.
      owed: hostList ? 'user' : null,
    },
    stores: 'order',
  };
}

/** Cancel no longer goes back behind what the host has. Edits that it has not been sent remain changes. */
function noteSaved(state: PickingState): Step {
  const { incoming, hostList, unsent, unknownLines } = state;
  if (incoming) return { state: { ...state, incoming: { lines: incoming.lines } } };
  if (!hostList) return { state };
  const opening = unsent.length > 0 ? { list: hostList, unknownLines } : null;
  return { state: { ...state, opening }, stores: 'order' };
}

const isHostBehind = ({ hostList, lists }: PickingState) =>
  hostList !== null &&
  (repricedSince(hostList, lists.order).length > 0 ||
    lists.order.some(({ id, isGone }) => isGone !== lineOf(hostList, id)?.isGone));

const retried = (state: PickingState) => (state.question?.failure ? { ...state, question: null } : state);

function step(state: PickingState, event: PickingEvent): Step {
  switch (event.type) {
    case 'circumstances':
      return changeCircumstances(state, event);
    case 'restored':
      return takeRestored(state, event.lists);
    case 'replaced':
      // A frame's order mirrors its own host's document. Another tab's lines must not leak into it.
      if (!holderOf(state) || (event.name === 'order' && state.page !== 'alone')) return { state };
      return { state: withList(state, event.name, event.list) };
    case 'edited':
      return editList(state, event.name, event.edit);
    case 'sendDraft':
      return { state: isOrderRestored(state) ? { ...withOpening(retried(state)), owed: 'user' } : state };
    case 'discardDraft':
      // The host never had these lines, so it is not told: an empty order would wipe out its own.
      return isOrderRestored(state) ? { state: withList(state, 'order', []), stores: 'order' } : { state };
    case 'resume':
      return { state: resumed(state) };
    case 'hostLines': {
      const { lines, opening, owed, unsent = state.unsent, seen = Infinity } = event;
      // A message may have crossed the host's call. Its edits are made again, since the host's lines lack them.
      const unseen =
        seen < state.posted.count ? state.posted.edits.slice(seen - state.posted.count).flat() : [];
      return {
        state: expectHostLines({ ...state, unsent: [...unseen, ...unsent] }, { lines, opening }, owed),
      };
    }
    case 'confirmed':
      return {
        state: { ...state, opening: null, owed: isOrderRestored(state) ? 'user' : state.owed },
        stores: 'order',
      };
    case 'saved':
      return noteSaved(state);
    case 'cancelled':
      return cancel(state);
    case 'check':
      return { state: { ...retried(state), wantsCheck: true } };
    case 'checked':
      return { state: isHostBehind(state) ? { ...state, owed: state.owed ?? 'host' } : state };
    case 'retry':
      return { state: retried(state) };
    case 'answered':
      return takeAnswer(state, event.ticket, event.options);
    case 'failed':
      if (state.question?.ticket !== event.ticket) return { state };
      return { state: { ...state, question: { ...state.question, failure: event.message } } };
  }
}

export function reduce(
  state: PickingState,
  event: PickingEvent,
): { state: PickingState; effects: PickingEffect[] } {
  return settle(step(state, event));
}
