import type { Failure } from '@varia/core/picking/embed/messages.ts';
import { wrap } from 'comlink';
import { pickerError } from './picker-error.ts';
import type { Answer, FrameMethods } from './protocol.ts';

type Send<Value> = (frame: FrameMethods) => Promise<Answer<Value>>;

/**
 * The calls that are still open. One made before the frame is ready waits here, and one that a reload left
 * unanswered is made again: each sets or reads a state, so twice is as good as once.
 */
export function createCalls(timeout: number, reasonForDelay: () => Failure) {
  const open = new Set<{ send(): void; fail(failure: Failure): void }>();
  let frame: FrameMethods | undefined;
  let ending: Failure | undefined;

  function failAll(failure: Failure) {
    for (const call of open) call.fail(failure);
  }

  return {
    failAll,
    end(failure: Failure) {
      failAll((ending = failure));
    },
    /** For calls that are worth nothing later, and so do not wait for a connection. */
    frame: () => frame,

    /** `first` goes ahead of the calls that are waiting. */
    connect(port: MessagePort, first: (frame: FrameMethods) => void) {
      frame = wrap<FrameMethods>(port);
      first(frame);
      for (const call of open) call.send();
    },

    make: <Value>(send: Send<Value>) =>
      new Promise<Value>((resolve, reject) => {
        function settle(answer: Answer<Value>) {
          clearTimeout(timer);
          open.delete(call);
          if ('value' in answer) resolve(answer.value);
          else reject(pickerError(answer.failure));
        }
        const call = {
          // Sending itself fails only on what a message cannot carry, such as a function.
          send: () =>
            frame &&
            send(frame).then(settle, (error) =>
              call.fail({ code: 'invalid_option', message: String(error) }),
            ),
          fail: (failure: Failure) => settle({ failure }),
        };
        const timer = setTimeout(() => call.fail(reasonForDelay()), timeout);
        open.add(call);
        if (ending) call.fail(ending);
        else void call.send();
      }),
  };
}
