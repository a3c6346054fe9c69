import { atom } from 'jotai';

/* What the page shows of the bridge, which only a picker that the loader made has to load. */

export const loaderActionsAtom = atom<{ confirm: () => void; cancel: () => void; signOn: () => void } | null>(
  null,
);

/** Why single sign-on has no working token. */
export const signOnProblemAtom = atom<string | null>(null);
