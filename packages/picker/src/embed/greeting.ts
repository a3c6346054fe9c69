import type { Failure } from '@varia/core/embed/messages.ts';
import * as v from 'valibot';
import { applyWaitingEdits } from '../selection/after-paint.ts';
import { giveLines, watchHostOrder } from './host-link.ts';
import { isFramed, listenToParent, postToParent, usesLoader } from './parent.ts';

const SetOrderSchema = v.object({ type: v.literal('setOrder'), data: v.optional(v.unknown()) });

export const invalidOrder: Failure = {
  code: 'invalid_order',
  message: 'Give the order as an array of lines such as { sku, quantity }.',
};

export function reportToHost(failure: Failure): void {
  // The loader logs what its host does not listen for.
  if (!usesLoader) console.error(failure.message);
  postToParent({ type: 'pickerError', ...failure });
}

/** Starts to obey `setOrder`, and says so. Call it once for a page. Outside a frame it does nothing. */
export function greetHost(bootId?: number): void {
  if (!isFramed) return;
  watchHostOrder();
  listenToParent(({ data: message }) => {
    if (!v.is(SetOrderSchema, message)) return;
    applyWaitingEdits();
    if (Array.isArray(message.data)) void giveLines(message.data, 'host');
    else reportToHost(invalidOrder);
  });
  postToParent({ type: 'pickerReady', ...(bootId !== undefined && { bootId }) });
}
