import type { Failure } from '@varia/core/embed/messages.ts';
import * as v from 'valibot';
import { isFramed, listenToParent, postToParent, usesLoader } from '../embed/parent.ts';
import { scan } from '../fast-entry/scans.ts';
import { endTyping } from '../scanner/scanner-keys.ts';
import { dispatch } from '../selection/picking.ts';

const SetOrderSchema = v.object({
  type: v.literal('setOrder'),
  data: v.optional(v.unknown()),
  seen: v.optional(v.unknown()),
});
const ScanSchema = v.object({ type: v.literal('scan'), code: v.pipe(v.string(), v.nonEmpty()) });

export const invalidOrder: Failure = {
  code: 'invalid_order',
  message: 'Give the order as an array of lines such as { sku, quantity }.',
};

export function reportToHost(failure: Failure): void {
  // The loader logs what its host does not listen for.
  if (!usesLoader) console.error(failure.message);
  postToParent({ type: 'pickerError', ...failure });
}

/** Starts to obey `setOrder` and `scan`, and says so. Call it once for a page. Outside a frame it does nothing. */
export function greetHost(bootId?: number): void {
  if (!isFramed) return;
  listenToParent(({ data: message }) => {
    if (v.is(ScanSchema, message)) void scan('order', { code: message.code });
    if (!v.is(SetOrderSchema, message)) return;
    endTyping();
    if (Array.isArray(message.data))
      dispatch({
        type: 'hostLines',
        lines: message.data,
        owed: 'host',
        seen: typeof message.seen === 'number' ? message.seen : undefined,
      });
    else reportToHost(invalidOrder);
  });
  postToParent({ type: 'pickerReady', ...(bootId !== undefined && { bootId }) });
}
