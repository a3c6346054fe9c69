import { lineOf, type ListName } from '@varia/core/picking/selection/lists.ts';
import { store } from '@varia/ui/app/store.ts';
import { atom } from 'jotai';
import { listsAtom, whenOwnerLeaves } from './picking.ts';

/** What a user typed as a quantity, and is not one. It is kept outside its field, which a new search takes away. */
export interface RefusedQuantity {
  listName: ListName;
  id: string;
  sku: string;
  /** The label of the field, since a line has one among the products and one in the tray. */
  label: string;
  text: string;
  /** The quantity that the line has meanwhile. */
  kept: number | undefined;
  /** The user has gone on to something else. */
  isLeft: boolean;
}

export const refusedQuantitiesAtom = atom<RefusedQuantity[]>([]);

function keepOnly(isKept: (refused: RefusedQuantity) => boolean): void {
  store.set(refusedQuantitiesAtom, (all) => (all.every(isKept) ? all : all.filter(isKept)));
}

export function forgetRefused(listName: ListName, id: string): void {
  keepOnly((refused) => refused.listName !== listName || refused.id !== id);
}

export const forgetAllRefused = () => keepOnly(() => false);

export function noteRefused(refused: RefusedQuantity): void {
  const isOther = ({ listName, id }: RefusedQuantity) => listName !== refused.listName || id !== refused.id;
  store.set(refusedQuantitiesAtom, (all) => [...all.filter(isOther), refused]);
}

// A line that has been given another quantity, or removed, has its answer.
store.sub(listsAtom, () =>
  keepOnly(({ listName, id, kept }) => lineOf(store.get(listsAtom)[listName], id)?.quantity === kept),
);
whenOwnerLeaves(forgetAllRefused);
