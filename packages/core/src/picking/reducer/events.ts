import type { VariationReference } from '../../contract/variation-lists.ts';
import type { LinkedOption } from '../../pricing/variation-list.ts';
import type { UnknownLine } from '../embed/public-types.ts';
import type { Audience } from '../selection/audience.ts';
import type { Edit } from '../selection/edits.ts';
import type { List, ListName, Lists } from '../selection/lists.ts';
import type { Circumstances, Incoming, PickingState, Reason } from './state.ts';

/** Everything that can happen to the three lists. */
export type PickingEvent =
  /** The session or the host's options have changed. */
  | ({ type: 'circumstances' } & Circumstances)
  /** The answer to a `restore` effect. */
  | { type: 'restored'; lists: Partial<Lists> }
  /** Another tab has stored this list, or a screen has borrowed it or given it back. */
  | { type: 'replaced'; name: ListName; list: List }
  | { type: 'edited'; name: ListName; edit: Edit }
  /** "Send to order" and "Discard" of a restored draft, and "Show them" of the lines from before a logout. */
  | { type: 'sendDraft' | 'discardDraft' | 'resume' }
  /**
   * `owed` is the reason to answer with, or null for lines that the picker only opens with. `seen` is how many
   * messages the host had got when it gave them.
   */
  | ({ type: 'hostLines'; owed: Reason | null; unsent?: Edit[]; seen?: number } & Incoming)
  /** `saved` is the host's word that it has saved the lines that it was last sent. */
  | { type: 'confirmed' | 'saved' | 'cancelled' }
  /** `check` compares every line with the catalogue. `retry` only repeats a question that has failed. */
  | { type: 'check' | 'retry' }
  /** A check that was asked for before confirming has ended, and the host is to hear what it has changed. */
  | { type: 'checked' }
  | { type: 'answered'; ticket: number; options: (LinkedOption | null)[] }
  | { type: 'failed'; ticket: number; message: string };

/** Whose stored lists are meant. */
export interface Holder {
  owner: string;
  customer: string | undefined;
}

/** What the page is to do, in this order. */
export type PickingEffect =
  | { type: 'restore'; holder: Holder; names: readonly ListName[] }
  | { type: 'store'; holder: Holder; name: ListName; list: List }
  /** The list has the same lines, but their flags have changed with another list. */
  | { type: 'storeFlags'; holder: Holder; name: ListName; lists: Lists }
  | { type: 'lookUp'; ticket: number; audience: Audience; references: VariationReference[] }
  | { type: 'post'; reason: Reason; list: List; unknownLines: UnknownLine[] }
  | { type: 'notify'; message: string };

/** What an event comes to, before `settle` draws the consequences. */
export interface Step {
  state: PickingState;
  effects?: PickingEffect[];
  /** The list that is to be stored. */
  stores?: ListName;
}

export function holderOf({ owner, audience }: Circumstances): Holder | null {
  return owner === null || audience === null ? null : { owner, customer: audience.customer };
}
