import {
  asHostLines,
  resolveHostOrder,
  withHostTerms,
  withoutEchoedPrices,
  type HostOrder,
} from '@varia/core/embed/host-order.ts';
import { orderLines } from '@varia/core/embed/messages.ts';
import type { UnknownLine } from '@varia/core/embed/public-types.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { clear, withinMax, type List } from '@varia/core/selection/lists.ts';
import { lookUp } from '@varia/core/selection/look-up.ts';
import { whenServerReturns } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { notify } from '@varia/ui/notices/notices.ts';
import { api, sessionAtom, userIdAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { saveList } from '../selection/list-storage.ts';
import { changeList, checkLists, listsAtom, ownerAtom } from '../selection/lists-state.ts';
import { audienceAtom, maxAtom } from './options.ts';
import { isFramed, postToParent, usesLoader } from './parent.ts';

/*
 * A host replaces its draft with each selectedOrder, so a careless message destroys someone's order. Hence:
 * only a user's edit or a host's call posts, and nothing posts while lines that the host gave are missing.
 */

type Edit = (list: List) => List;
type Reason = 'user' | 'host';

/** The host's lines, until they have been looked up. */
interface Incoming {
  lines: unknown[];
  /** Null when the picker is only getting what the host has already. */
  answer: Reason | null;
  hasFailed: boolean;
}

export const incomingAtom = atom<Incoming | null>(null);
/** Whether the host has seen the order that the picker holds. */
const isInStepAtom = atom(false);
export const unknownLinesAtom = atom<UnknownLine[]>([]);

/**
 * The order as the host had it before the user's first edit, or null while there has been none. `order`
 * spares Cancel a call to the server.
 */
export const openingAtom = atom<{ lines: unknown[]; order?: HostOrder } | null>(null);

/** The order as far as the host knows of it. */
export const sharedOrderAtom = atom((get): HostOrder | null =>
  get(isInStepAtom) ? { list: get(listsAtom).order, unknownLines: get(unknownLinesAtom) } : null,
);

/** The host's lines could not be looked up, so the order must not be edited. */
export const isOrderBlockedAtom = atom((get) => get(incomingAtom)?.hasFailed ?? false);

/** The order came out of storage, and the host knows nothing of it. */
export const isOrderRestoredAtom = atom(
  (get) =>
    isFramed &&
    !get(isInStepAtom) &&
    !get(incomingAtom) &&
    !get(leftWithHostAtom) &&
    get(listsAtom).order.length > 0,
);

/** Lines that were picked before a logout cleared them here. The host still has them. */
export const leftWithHostAtom = atom<HostOrder | null>(null);

/** What the host holds. It is the host's, so logout does not forget it. */
let hostOrder: HostOrder | null = null;
/** The last lines that the host gave, if it ever has. */
let givenList: List | null = null;
/** Edits made while the host's lines were on their way. They apply on top of them. */
let waitingEdits: Edit[] = [];

function post(reason: Reason): void {
  const lists = store.get(listsAtom);
  const unknownLines = store.get(unknownLinesAtom);
  hostOrder = { list: lists.order, unknownLines };
  store.set(isInStepAtom, true);
  postToParent({
    type: 'selectedOrder',
    reason,
    data: orderLines(lists),
    ...(unknownLines.length > 0 && { unknownLines }),
  });
}

function noteOpening(order: HostOrder | null): void {
  if (!usesLoader || store.get(openingAtom)) return;
  const opening = order ?? { list: [], unknownLines: [] };
  store.set(openingAtom, { lines: asHostLines(opening), order: opening });
}

/** With the loader, a draft is only what the user has changed and not yet confirmed. */
function dropDraft(): void {
  const owner = store.get(ownerAtom);
  if (usesLoader && owner !== null && !store.get(openingAtom)) saveList('order', owner, []);
}

const onHostsTerms = (edit: Edit) => (list: List) => {
  const max = store.get(maxAtom);
  const edited = withHostTerms(edit(list), givenList ?? []);
  if (edited.length <= Math.max(max, list.length)) return edited;
  if (max > 1) notify(`This order takes at most ${formatCount(max, 'line')}. Remove one first.`);
  return max > 1 && list.length >= max ? list : withinMax(edited, max);
};

/** A user's edit of the order. */
export function editOrder(edit: Edit): void {
  void resumeLeftOrder();
  const before = store.get(sharedOrderAtom);
  if (store.get(incomingAtom)) waitingEdits.push(onHostsTerms(edit));
  else if (changeList('order', onHostsTerms(edit)) && isFramed) {
    noteOpening(before);
    post('user');
  }
}

export async function resumeLeftOrder(): Promise<void> {
  const left = store.get(leftWithHostAtom);
  if (left) await giveLines(asHostLines(left), null, store.get(openingAtom)?.lines);
}

export function sendRestoredOrder(): void {
  noteOpening(null);
  post('user');
}

/** The host never had these lines, so it is not told: an empty order would wipe out its own. */
export function discardRestoredOrder(): void {
  changeList('order', clear);
}

function adopt(order: HostOrder, answer: Reason | null): void {
  const edits = waitingEdits;
  waitingEdits = [];
  hostOrder = order;
  givenList = order.list;
  store.set(leftWithHostAtom, null);
  if (edits.length > 0) noteOpening(order);
  changeList('order', () => edits.reduce((list, edit) => edit(list), order.list));
  dropDraft();
  store.set(unknownLinesAtom, order.unknownLines);
  store.set(isInStepAtom, true);
  store.set(incomingAtom, null);
  if (edits.length > 0) post('user');
  else if (answer) post(answer);
}

/** Looks the host's lines up and makes them the order. Without a login it waits for one. */
export async function takeHostLines(): Promise<void> {
  const incoming = store.get(incomingAtom);
  const userId = store.get(userIdAtom);
  const audience = store.get(audienceAtom);
  if (!incoming || userId === null) return;

  const resolved = await resolveHostOrder(
    incoming.lines,
    (references) => lookUp(api, audience, references),
    store.get(maxAtom),
  ).catch(() => null);
  const isOvertaken = store.get(incomingAtom)?.lines !== incoming.lines || store.get(userIdAtom) !== userId;
  if (isOvertaken) return;
  if (store.get(audienceAtom) !== audience) return takeHostLines();
  if (resolved) adopt(resolved, incoming.answer);
  else store.set(incomingAtom, { ...incoming, hasFailed: true });
}

/** `answer` is the reason to post the result with, or null not to post it. */
export function giveLines(lines: unknown[], answer: Reason | null, opening?: unknown[]): Promise<void> {
  store.set(incomingAtom, { lines, answer, hasFailed: false });
  store.set(leftWithHostAtom, null);
  store.set(openingAtom, opening ? { lines: opening } : null);
  return takeHostLines();
}

/** The customer, currency or language has changed, and with it the lines' prices and names. */
export async function repriceOrder(): Promise<void> {
  store.set(openingAtom, (opening) => opening && { lines: opening.lines });
  givenList &&= withoutEchoedPrices(givenList);
  store.set(listsAtom, (lists) => ({ ...lists, order: withoutEchoedPrices(lists.order) }));
  const shared = store.get(sharedOrderAtom);
  if (store.get(incomingAtom)) await takeHostLines();
  else if (await checkLists()) {
    if (shared?.list.length) post('host');
  } else if (shared?.list.length) {
    // Lines at the old prices must not be posted with the next edit.
    await giveLines(asHostLines(shared), 'host', store.get(openingAtom)?.lines);
  }
}

/** The order stands as it is: Cancel no longer goes back behind it, and no draft is left. */
export function settleOrder(): void {
  if (store.get(isOrderRestoredAtom)) post('user');
  store.set(openingAtom, null);
  dropDraft();
}

export async function restoreOpening(): Promise<void> {
  const opening = store.get(openingAtom);
  waitingEdits = [];
  if (!opening) return;
  store.set(openingAtom, null);
  if (opening.order && store.get(ownerAtom) !== null) adopt(opening.order, 'user');
  else await giveLines(opening.lines, 'user');
}

/** The lists have been cleared or replaced. The next edit must still post the host's lines with it. */
function onNewOwner(): void {
  waitingEdits = [];
  store.set(isInStepAtom, false);
  if (!hostOrder || store.get(incomingAtom)) return;
  if (givenList) void giveLines(asHostLines(hostOrder), null, store.get(openingAtom)?.lines);
  else store.set(leftWithHostAtom, hostOrder.list.length > 0 ? hostOrder : null);
}

/** Call it once for a page, after `watchLists`. */
export function watchHostOrder(): void {
  store.sub(ownerAtom, onNewOwner);
  store.sub(sessionAtom, () => void takeHostLines());
  whenServerReturns(() => void takeHostLines());
}
