import type { VariationReference } from '@varia/core/contract/variation-lists.ts';
import { audienceKey } from '@varia/core/picking/selection/audience.ts';
import type { Amount } from '@varia/core/picking/selection/edits.ts';
import { hold, type HeldOption, type ListName } from '@varia/core/picking/selection/lists.ts';
import { lookUp } from '@varia/core/picking/selection/look-up.ts';
import { ApiError, messageOf } from '@varia/core/platform/api/api-error.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { exactQuantity } from '@varia/core/platform/money/quantities.ts';
import { store } from '@varia/ui/app/store.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { loanAtom } from '../embed/loan.ts';
import { maxAtom, scopeAtom } from '../embed/options.ts';
import { editList } from '../selection/edit-list.ts';
import { isOrderBlockedAtom, listsAtom } from '../selection/picking.ts';

/** Finds only what the user could also tick. */
export async function lookUpPickable(
  references: VariationReference[],
  signal: AbortSignal,
): Promise<HeldOption[][]> {
  const scope = store.get(scopeAtom);
  const found = await lookUp(api, scope, references, signal);
  signal.throwIfAborted();
  return found.map((options) => options.map((option) => hold(option, audienceKey(scope))));
}

/** Why a lookup failed. One that the end of a session stopped is read of only after the next login. */
export function whyNotFound(error: unknown): string {
  return error instanceof ApiError && error.status === 401
    ? t('Your session had ended. Try again.')
    : messageOf(error);
}

/** Adds them as one edit, and returns for each why it was not added, or null if it was. */
export function addLines(listName: ListName, lines: Amount[]): (string | null)[] {
  const max = store.get(maxAtom);
  const isBlocked = listName === 'order' && store.get(isOrderBlockedAtom);
  const quantities = new Map(store.get(listsAtom)[listName].map(({ id, quantity }) => [id, quantity]));
  // With room for one, a new line replaces the old.
  const ids = new Set(max === 1 ? [] : quantities.keys());
  const refusals = lines.map((amount) => {
    const {
      option: { id },
      quantity,
    } = amount;
    const refusal = store.get(loanAtom)?.refusalOf(amount);
    if (refusal) return refusal;
    const sum = exactQuantity((quantities.get(id) ?? 0) + quantity);
    if (isBlocked) return t('The order cannot be edited yet');
    if (!ids.has(id) && ids.size >= max)
      return t('Over the limit of {count, plural, one {# line} other {# lines}}', { count: max });
    if (sum > limits.quantity)
      return t('A line takes at most {quantity}', { quantity: formatNumber(limits.quantity) });
    ids.add(id);
    quantities.set(id, sum);
    return null;
  });
  const taken = lines.filter((_, index) => refusals[index] === null);
  if (taken.length > 0) editList(listName, { type: 'add', amounts: taken });
  return refusals;
}
