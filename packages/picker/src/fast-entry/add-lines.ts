import type { VariationReference } from '@varia/core/api/endpoints/variation-lists.ts';
import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { addQuantity, type ListName } from '@varia/core/selection/lists.ts';
import { lookUp } from '@varia/core/selection/look-up.ts';
import { store } from '@varia/ui/app/store.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { isOrderBlockedAtom } from '../embed/host-link.ts';
import { maxAtom, scopeAtom } from '../embed/options.ts';
import { editList } from '../selection/edit-list.ts';
import { listsAtom } from '../selection/lists-state.ts';

let lookups: Promise<unknown> = Promise.resolve();

/** Resolves once what has been scanned or pasted so far is in its list. */
export const whenLookupsEnd = () => lookups.then(() => new Promise((resolve) => setTimeout(resolve)));

/** Finds only what the user could also tick. */
export function lookUpPickable(references: VariationReference[]) {
  const found = lookUp(api, store.get(scopeAtom), references);
  lookups = Promise.allSettled([lookups, found]).then(() => null);
  return found;
}

/** Adds them as one edit, and returns why not, by id, for those that it did not. */
export function addLines(
  listName: ListName,
  lines: { option: LinkedOption; quantity: number }[],
): Map<string, string> {
  const max = store.get(maxAtom);
  const isBlocked = listName === 'order' && store.get(isOrderBlockedAtom);
  // With room for one, a new line replaces the old.
  const ids = new Set(max === 1 ? [] : store.get(listsAtom)[listName].map(({ id }) => id));
  const refusals = new Map<string, string>();
  for (const { option } of lines) {
    if (isBlocked) refusals.set(option.id, 'The order cannot be edited yet');
    else if (ids.has(option.id) || ids.size < max) ids.add(option.id);
    else refusals.set(option.id, `Over the limit of ${formatCount(max, 'line')}`);
  }
  const taken = lines.filter(({ option }) => !refusals.has(option.id));
  if (taken.length > 0)
    editList(listName, (list) =>
      taken.reduce((sum, { option, quantity }) => addQuantity(sum, option, quantity), list),
    );
  return refusals;
}
