import type { Failure } from '@varia/core/embed/messages.ts';
import type { Selection } from '@varia/core/embed/public-types.ts';
import { t } from '@varia/core/i18n/translate.ts';
import { isWaitingForServer, selectionOf } from '@varia/core/picking/state.ts';
import { store } from '@varia/ui/app/store.ts';
import { userIdAtom } from '@varia/ui/session/session-state.ts';
import { atom } from 'jotai';
import { isModal } from '../embed/parent.ts';
import { abandonPasting, pastingAtom } from '../fast-entry/pasting.ts';
import { abandonScans, missedScansAtom, openScansAtom } from '../fast-entry/scans.ts';
import type { Answer } from '../loader/protocol.ts';
import { endTyping } from '../scanner/scanner-keys.ts';
import { dispatch, pickingAtom } from '../selection/picking.ts';
import { forgetAllRefused, refusalIn } from '../selection/refused-quantities.ts';
import { obstacleAtom } from './obstacle.ts';
import { until } from './turns.ts';

const cancelCountAtom = atom(0);

const unfinished = (message: string): { failure: Failure } => ({ failure: { code: 'unfinished', message } });
const notLoaded: Failure = { code: 'unreachable', message: t('The lines could not be looked up in time.') };

/**
 * Waits for what has been scanned and pasted, and confirms the order if nothing is missing from it. Unlike lines,
 * a confirmation is not kept for later: a host that was told of a failure must not get one.
 */
export async function confirmOrder(deadline: number): Promise<Answer<Selection>> {
  endTyping();
  const [cancelCount, missedBefore] = [store.get(cancelCountAtom), store.get(missedScansAtom)];
  dispatch({ type: 'resume' });
  dispatch({ type: 'retry' });
  await until(
    (get) =>
      get(cancelCountAtom) !== cancelCount ||
      get(userIdAtom) === null ||
      (get(openScansAtom).length === 0 &&
        !get(pastingAtom).lookup &&
        (!isWaitingForServer(get(pickingAtom)) || selectionOf(get(pickingAtom)) !== null)),
  );

  if (store.get(cancelCountAtom) !== cancelCount) return unfinished(t('The picking was cancelled.'));
  const refusal = refusalIn('order');
  if (refusal) return unfinished(refusal);
  // A modal closes, and would take the list of earlier failures with it.
  const missed = store.get(missedScansAtom).find((each) => isModal || !missedBefore.includes(each));
  if (missed)
    return unfinished(
      isModal
        ? t('The scan {code} was not added. Dismiss it to go on without it.', { code: missed.code })
        : t('The scan {code} was not added.', { code: missed.code }),
    );
  const state = store.get(pickingAtom);
  const value = state.isLeftWithHost || store.get(openScansAtom).length > 0 ? null : selectionOf(state);
  if (!value || Date.now() > deadline) return { failure: store.get(obstacleAtom) ?? notLoaded };
  dispatch({ type: 'confirmed' });
  return { value };
}

/** Drops whatever is under way, and takes the order back to what the host had. It waits for nothing. */
export function cancelOrder(): void {
  endTyping();
  abandonScans();
  abandonPasting();
  forgetAllRefused();
  store.set(cancelCountAtom, (count) => count + 1);
  dispatch({ type: 'cancelled' });
}
