import { asHostLines, type HostOrder } from '../embed/host-order.ts';
import { orderLines } from '../embed/messages.ts';
import type { Selection, UnknownLine } from '../embed/public-types.ts';
import { audienceKey, type Audience } from '../selection/audience.ts';
import { asRepeatable, type Edit } from '../selection/edits.ts';
import { noLists, type List, type Lists } from '../selection/lists.ts';

export type Reason = 'user' | 'host';

/** Who is picking, and for whom. */
export interface Circumstances {
  /** The user whose lists these are. It outlasts an expired session, as the lists do. */
  owner: string | null;
  isLoggedIn: boolean;
  /** Null until the host's options are known. Nothing is restored, priced or posted before then. */
  audience: Audience | null;
  /** The most lines that the order may have. */
  max: number;
}

/** Lines in the host's own form, which mean nothing until they have been looked up. */
export interface Incoming {
  lines: unknown[];
  /** What Cancel goes back to, when the loader brings an edited order through a reload. */
  opening?: unknown[];
}

/** The one question to the server that is open, or has failed. */
interface Question {
  /** An answer with another ticket is out of date, and is ignored. */
  ticket: number;
  /** The lines that are being priced, or null while it is the host's lines that are being looked up. */
  ids: string[] | null;
  /** It covers every line, and not only those that are priced for another audience. */
  isWhole: boolean;
  failure: string | null;
}

export interface PickingState extends Circumstances {
  /** A page `alone` has no host. A `frame` has one, and a `loader` page has Confirm and Cancel as well. */
  page: 'alone' | 'frame' | 'loader';
  lists: Lists;
  /** The host's lines that the picker could not take. Every message returns them. */
  unknownLines: UnknownLine[];
  /** The lines that the host last gave or was sent. While this is null, the order is only a draft. */
  hostList: List | null;
  /** The lines that the host last gave. A line that is ticked again gets its price and `meta` from here. */
  givenList: List | null;
  /** A logout has cleared the order here, while the host still has `hostList`. */
  isLeftWithHost: boolean;
  incoming: Incoming | null;
  /** The user's edits that the host has not been told of. They are made again on lines that the host gives. */
  unsent: Edit[];
  /** How many messages have been posted, and the user's edits in the last few, oldest first. */
  posted: { count: number; edits: Edit[][] };
  /** A message that is due for a call or a button, and waits until the order is priced. */
  owed: Reason | null;
  /** What Cancel goes back to. Null until the user edits the order. */
  opening: HostOrder | null;
  /** Every line is to be compared with today's catalogue. */
  wantsCheck: boolean;
  question: Question | null;
  lastTicket: number;
}

export function initialState(page: PickingState['page']): PickingState {
  return {
    page,
    owner: null,
    isLoggedIn: false,
    audience: null,
    max: Infinity,
    lists: noLists,
    unknownLines: [],
    hostList: null,
    givenList: null,
    isLeftWithHost: false,
    incoming: null,
    unsent: [],
    posted: { count: 0, edits: [] },
    owed: null,
    opening: null,
    wantsCheck: false,
    question: null,
    lastTicket: 0,
  };
}

/** The reason of the message that the host is still to get, if any. */
export const dueReason = ({ unsent, owed }: PickingState): Reason | null =>
  unsent.length > 0 ? 'user' : owed;

/** Whether the order may be shown to the host: it has all of the host's lines, at this audience's prices. */
export function isOrderReady({
  incoming,
  audience,
  lists: { order },
  hostList,
  wantsCheck,
}: PickingState): boolean {
  if (incoming || !audience) return false;
  const key = audienceKey(audience);
  const isUncheckedDraft = hostList === null && wantsCheck && order.length > 0;
  return !isUncheckedDraft && order.every(({ pricedFor }) => pricedFor === key);
}

/** The order came out of storage, and the host knows nothing of it. */
export const isOrderRestored = (state: PickingState): boolean =>
  state.page !== 'alone' && state.hostList === null && !dueReason(state) && state.lists.order.length > 0;

/** The host's lines could not be looked up, so the user must not edit what stands in their place. */
export const isOrderBlocked = ({ incoming, question }: PickingState): boolean =>
  incoming !== null && Boolean(question?.failure);

export const isWaitingForServer = ({ question }: PickingState): boolean => question?.failure === null;

/** Whether Cancel would undo anything. */
export const hasChanges = ({ opening, incoming, unsent }: PickingState): boolean =>
  opening !== null || incoming?.opening !== undefined || unsent.length > 0;

/** What a host's call is answered with, or null while that is still to be found out. */
export function selectionOf(state: PickingState): Selection | null {
  if (!isOrderReady(state) || dueReason(state)) return null;
  const { isLeftWithHost, hostList, lists, unknownLines } = state;
  return { lines: orderLines(isLeftWithHost && hostList ? hostList : lists.order), unknownLines };
}

/** What the loader holds on to, and gives to the frame again after a reload. */
export function keptOf(state: PickingState): Partial<Incoming> & Pick<PickingState, 'owed' | 'unsent'> {
  const { incoming, hostList, unsent, opening, owed } = state;
  if (incoming) return { ...incoming, owed, unsent };
  if (hostList === null && unsent.length === 0) return { owed: null, unsent };
  // After Cancel or "Send to order" the host's lines are not those that the order starts from.
  const list = hostList && owed !== 'user' ? hostList : state.lists.order;
  return {
    lines: asHostLines({ list, unknownLines: state.unknownLines }),
    opening: opening ? asHostLines(opening) : undefined,
    owed,
    unsent: asRepeatable(unsent, state.lists.order),
  };
}
