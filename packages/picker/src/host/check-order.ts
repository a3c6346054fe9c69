import type { Failure } from '@varia/core/picking/embed/messages.ts';
import { isOrderRestored, isWaitingForServer, selectionOf } from '@varia/core/picking/reducer/state.ts';
import { repricedSince, type List } from '@varia/core/picking/selection/lists.ts';
import { someNamed } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { userIdAtom } from '@varia/ui/session/session-state.ts';
import type { Getter } from 'jotai';
import { isModal } from '../embed/parent.ts';
import { missedScansAtom } from '../fast-entry/scans.ts';
import { unfinishedInput } from '../fast-entry/unfinished-input.ts';
import { endTyping } from '../scanner/scanner-keys.ts';
import { dispatch, flushEffects, pickingAtom } from '../selection/picking.ts';
import { until } from '../selection/until.ts';

const LINES_NAMED = 5;

const unfinished = (message: string): Failure => ({ code: 'unfinished', message });

const skusOf = (lines: List) =>
  someNamed(
    lines.slice(0, LINES_NAMED).map(({ sku }) => sku),
    lines.length > LINES_NAMED,
  );

/** Why the lines could not be compared with the catalogue, if so. */
function lookUpFailure(): Failure | null {
  const state = store.get(pickingAtom);
  if (store.get(userIdAtom) === null)
    return { code: 'login_required', message: t('Log in to the picker, so that it can check the lines.') };
  if (!state.wantsCheck && selectionOf(state)) return null;
  return {
    code: 'unreachable',
    message: t('The lines could not be looked up. {lookupFailure}', {
      lookupFailure: state.question?.failure ?? '',
    }),
  };
}

/** What the user has to see before they confirm, since the catalogue has changed under their lines. */
function catalogueChange(seen: List, order: List): Failure | null {
  const gone = order.filter(({ isGone }) => isGone);
  if (gone.length > 0)
    return unfinished(t('No longer available: {skus}. Remove these lines first.', { skus: skusOf(gone) }));
  const repriced = repricedSince(seen, order);
  return repriced.length > 0
    ? unfinished(
        t('The price of {skus} has just changed. Look at it, and confirm again.', { skus: skusOf(repriced) }),
      )
    : null;
}

/**
 * Waits for what has been scanned and pasted, and compares the lines with today's catalogue. It resolves to the reason
 * why the order cannot be confirmed, or to null. `sendsDraft` is for a confirmation that takes a restored draft along.
 */
export async function checkOrder({
  sendsDraft = false,
  isCalledOff = () => false,
}: { sendsDraft?: boolean; isCalledOff?: (get: Getter) => boolean } = {}): Promise<Failure | null> {
  const whenIdle = () =>
    until(
      (get) =>
        isCalledOff(get) ||
        get(userIdAtom) === null ||
        (!unfinishedInput(get, 'order')?.isUnderWay && !isWaitingForServer(get(pickingAtom))),
    );

  const missedBefore = store.get(missedScansAtom);
  // A modal closes, and would take the list of earlier failures with it.
  const missedScan = () => store.get(missedScansAtom).find((each) => isModal || !missedBefore.includes(each));
  endTyping();
  dispatch({ type: 'resume' });
  dispatch({ type: 'retry' });
  await whenIdle();
  const seen = store.get(pickingAtom).lists.order;
  if (!unfinishedInput(store.get, 'order') && !missedScan() && !isCalledOff(store.get)) {
    dispatch({ type: 'check' });
    await whenIdle();
    endTyping();
  }
  if (isCalledOff(store.get)) return unfinished(t('The picking was cancelled.'));
  dispatch({ type: 'checked' });
  flushEffects();

  const input = unfinishedInput(store.get, 'order');
  if (input) return unfinished(input.message);
  const missed = missedScan();
  if (missed)
    return unfinished(
      isModal
        ? t('The scan {code} was not added. Dismiss it to go on without it.', { code: missed.code })
        : t('The scan {code} was not added.', { code: missed.code }),
    );
  const state = store.get(pickingAtom);
  const order = isOrderRestored(state) && !sendsDraft ? [] : state.lists.order;
  return lookUpFailure() ?? catalogueChange(seen, order);
}
