import { atom } from 'jotai';
import type { Answer } from '../loader/protocol.ts';

/* What the page shows of the bridge, which only a picker that the loader made has to load. */

export interface LoaderActions {
  confirm: () => Promise<Answer<unknown>>;
  cancel: () => void;
  signOn: () => void;
}

export const loaderActionsAtom = atom<LoaderActions | null>(null);

/** Why single sign-on has no working token. */
export const signOnProblemAtom = atom<string | null>(null);
