import { asHostLines, resolveHostOrder, type HostOrder } from '@varia/core/embed/host-order.ts';
import { orderLines, type SelectedOrder, type UnknownLine } from '@varia/core/embed/messages.ts';
import { clear, type List } from '@varia/core/selection/lists.ts';
import { lookUp } from '@varia/core/selection/look-up.ts';
import { store } from '@varia/ui/app/store.ts';
import { api, userIdAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import * as v from 'valibot';
import { changeList, listsAtom, ownerAtom } from '../selection/lists-state.ts';
import { contextId, isFramed, listenToParent, postToParent } from './parent.ts';

/*
 * A host replaces its draft with each selectedOrder, so a careless message destroys someone's order. Hence:
 * only a user's edit or a host's call posts, and nothing posts while lines that the host gave are missing.
 */

type Edit = (list: List) => List;

/** The host's lines, until they have been looked up. */
interface Incoming {
  lines: unknown[];
  /** False when the picker is only getting back, after a logout, what the host already has. */
  wantsAnswer: boolean;
  hasFailed: boolean;
}

const incomingAtom = atom<Incoming | null>(null);
/** Whether the host has seen the order that the picker holds. */
const isInStepAtom = atom(false);
export const unknownLinesAtom = atom<UnknownLine[]>([]);

/** The host's lines could not be looked up, so the order must not be edited. */
export const isOrderBlockedAtom = atom((get) => get(incomingAtom)?.hasFailed ?? false);

/** The order came out of storage, and the host knows nothing of it. */
export const isOrderRestoredAtom = atom(
  (get) => isFramed && !get(isInStepAtom) && get(incomingAtom) === null && get(listsAtom).order.length > 0,
);

/** What the host holds, once it has ever given an order. It is the host's, so logout does not forget it. */
let hostOrder: HostOrder | null = null;
/** Edits made while the host's lines were on their way. They apply on top of them. */
let waitingEdits: Edit[] = [];

function post(reason: SelectedOrder['reason']): void {
  const lists = store.get(listsAtom);
  const unknownLines = store.get(unknownLinesAtom);
  if (hostOrder) hostOrder = { list: lists.order, unknownLines };
  store.set(isInStepAtom, true);
  postToParent({
    type: 'selectedOrder',
    version: 1,
    contextId,
    reason,
    data: orderLines(lists),
    ...(unknownLines.length > 0 && { unknownLines }),
  });
}

/** A user's edit of the order. */
export function editOrder(edit: Edit): void {
  if (store.get(incomingAtom)) waitingEdits.push(edit);
  else if (changeList('order', edit) && isFramed) post('user');
}

export function sendRestoredOrder(): void {
  post('user');
}

/** The host never had these lines, so it is not told: an empty order would wipe out its own. */
export function discardRestoredOrder(): void {
  changeList('order', clear);
}

/** Looks the host's lines up and makes them the order. Without a login it waits for one. */
export async function takeHostLines(): Promise<void> {
  const incoming = store.get(incomingAtom);
  const userId = store.get(userIdAtom);
  if (!incoming || userId === null) return;

  const resolved = await resolveHostOrder(incoming.lines, (references) => lookUp(api, references)).catch(
    () => null,
  );
  const isOvertaken = store.get(incomingAtom)?.lines !== incoming.lines || store.get(userIdAtom) !== userId;
  if (isOvertaken) return;
  if (!resolved) return store.set(incomingAtom, { ...incoming, hasFailed: true });

  const edits = waitingEdits;
  waitingEdits = [];
  hostOrder = resolved;
  changeList('order', () => edits.reduce((list, edit) => edit(list), resolved.list));
  store.set(unknownLinesAtom, resolved.unknownLines);
  store.set(isInStepAtom, true);
  store.set(incomingAtom, null);
  if (edits.length > 0) post('user');
  else if (incoming.wantsAnswer) post('host');
}

const SetOrderSchema = v.object({ type: v.literal('setOrder'), data: v.optional(v.unknown()) });

function onHostMessage(message: unknown): void {
  if (!v.is(SetOrderSchema, message)) return;
  if (Array.isArray(message.data)) {
    store.set(incomingAtom, { lines: message.data, wantsAnswer: true, hasFailed: false });
    void takeHostLines();
  } else {
    const problem = 'setOrder needs data: an array of lines such as { sku, quantity }.';
    console.error(problem);
    postToParent({ type: 'pickerError', version: 1, contextId, code: 'invalid_order', message: problem });
  }
}

/** The lists have been cleared or replaced. The next edit must still post the host's lines with it. */
function onNewOwner(): void {
  waitingEdits = [];
  store.set(isInStepAtom, false);
  if (hostOrder && !store.get(incomingAtom)) {
    store.set(incomingAtom, { lines: asHostLines(hostOrder), wantsAnswer: false, hasFailed: false });
  }
  void takeHostLines();
}

/** Call it once for a page, after `watchLists`. Outside a frame it does nothing. */
export function connectToHost(): void {
  if (!isFramed) return;
  store.sub(ownerAtom, onNewOwner);
  store.sub(userIdAtom, () => void takeHostLines());
  listenToParent(onHostMessage);
  postToParent({ type: 'pickerReady', version: 1, contextId });
}
