import type { Failure } from '@varia/core/picking/embed/messages.ts';
import type { Selection } from '@varia/core/picking/embed/public-types.ts';
import { selectionOf } from '@varia/core/picking/reducer/state.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { atom } from 'jotai';
import { dropUnfinishedInput } from '../fast-entry/unfinished-input.ts';
import { checkOrder } from '../host/check-order.ts';
import type { Answer } from '../loader/protocol.ts';
import { dispatch, pickingAtom } from '../selection/picking.ts';
import { obstacleAtom } from './obstacle.ts';

const cancelCountAtom = atom(0);

const notLoaded: Failure = { code: 'unreachable', message: t('The lines could not be looked up in time.') };

/**
 * Confirms the order if nothing is missing from it, and the catalogue still has its lines at their prices. Unlike lines,
 * a confirmation is not kept for later: a host that was told of a failure must not get one.
 */
export async function confirmOrder(deadline: number): Promise<Answer<Selection>> {
  const cancelCount = store.get(cancelCountAtom);
  const problem = await checkOrder({
    sendsDraft: true,
    isCalledOff: (get) => get(cancelCountAtom) !== cancelCount,
  });
  if (problem?.code === 'unfinished') return { failure: problem };
  const value = selectionOf(store.get(pickingAtom));
  if (problem || !value || Date.now() > deadline)
    return { failure: store.get(obstacleAtom) ?? problem ?? notLoaded };
  dispatch({ type: 'confirmed' });
  return { value };
}

/** Drops whatever is under way, and takes the order back to what the host had. It waits for nothing. */
export function cancelOrder(): void {
  store.set(cancelCountAtom, (count) => count + 1);
  dropUnfinishedInput();
  dispatch({ type: 'cancelled' });
}
