import type { Failure } from '@varia/core/picking/embed/messages.ts';
import { store } from '@varia/ui/app/store.ts';
import { atom } from 'jotai';
import * as v from 'valibot';
import { isFramed, listenToParent, postToParent, usesLoader } from '../embed/parent.ts';
import { scan } from '../fast-entry/scans.ts';
import { unfinishedInput } from '../fast-entry/unfinished-input.ts';
import { endTyping } from '../scanner/scanner-keys.ts';
import { dispatch } from '../selection/picking.ts';
import { checkOrder } from './check-order.ts';

const SetOrderSchema = v.object({
  type: v.literal('setOrder'),
  data: v.optional(v.unknown()),
  seen: v.optional(v.unknown()),
});
const ScanSchema = v.object({ type: v.literal('scan'), code: v.pipe(v.string(), v.nonEmpty()) });
const CheckOrderSchema = v.object({ type: v.literal('checkOrder') });

const unfinishedAtom = atom((get) => unfinishedInput(get, 'order')?.message ?? null);

export const invalidOrder: Failure = {
  code: 'invalid_order',
  message: 'Give the order as an array of lines such as { sku, quantity }.',
};

export function reportToHost(failure: Failure): void {
  // The loader logs what its host does not listen for.
  if (!usesLoader) console.error(failure.message);
  postToParent({ type: 'pickerError', ...failure });
}

/** Starts to obey `setOrder`, `scan` and `checkOrder`, and says so. Call it once for a page. Outside a frame it does nothing. */
export function greetHost(bootId?: number): void {
  if (!isFramed) return;
  listenToParent(({ data: message }) => {
    if (v.is(ScanSchema, message)) void scan('order', { code: message.code });
    if (v.is(CheckOrderSchema, message))
      void checkOrder().then((problem) => postToParent({ type: 'orderChecked', problem }));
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
  store.sub(unfinishedAtom, () =>
    postToParent({ type: 'pickerUnfinished', message: store.get(unfinishedAtom) }),
  );
  postToParent({ type: 'pickerReady', ...(bootId !== undefined && { bootId }) });
}
