import type { Failure } from '@varia/core/picking/embed/messages.ts';

const PAUSE_MS = 1000;

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

export const noAnswer: Failure = {
  code: 'timeout',
  message:
    "The picker did not answer. Check that its frame is in the document, that this page's CSP and sandbox allow it, and that every page above it is in VARIA_EMBED_ORIGINS.",
};

/** A frame that was blocked or failed to load gives its host no reason, so Varia is asked for one. */
async function diagnose(address: URL, timeout: number): Promise<Failure> {
  const question = fetch(new URL(`allows?origin=${encodeURIComponent(location.origin)}`, address))
    .then((response): Promise<{ isAllowed?: boolean }> => response.json())
    .catch(() => undefined);
  const isAllowed = (await Promise.race([question, sleep(timeout)]))?.isAllowed;
  if (isAllowed) return noAnswer;
  return isAllowed === false
    ? {
        code: 'origin_not_allowed',
        message: `This origin is not in VARIA_EMBED_ORIGINS. Add ${location.origin} to it.`,
      }
    : {
        code: 'unreachable',
        message: `Varia cannot be reached at ${address.origin}. Check that it runs, and this page's CSP.`,
      };
}

/** Waits for a sign of life from the frame, reports why none comes, and loads it again once that may help. */
export function createWatchdog(
  frame: HTMLIFrameElement,
  timeout: number,
  onFailure: (failure: Failure) => void,
) {
  let round = 0;
  return {
    stop: () => void (round += 1),
    async start(hasLoaded: boolean) {
      const own = (round += 1);
      const deadline = Date.now() + timeout;
      let wasDown = false;
      for (;;) {
        await sleep(Math.min(PAUSE_MS, timeout));
        const failure = own === round && (await diagnose(new URL(frame.src), timeout));
        if (!failure || own !== round) return;
        const isOverdue = Date.now() >= deadline;
        if (failure !== noAnswer || (isOverdue && !wasDown)) onFailure(failure);
        if (failure.code === 'unreachable') wasDown = true;
        else if (failure !== noAnswer) return;
        // Setting `src` would add to the host's Back history.
        else if (wasDown || (isOverdue && hasLoaded)) return frame.contentWindow?.location.replace(frame.src);
        else if (isOverdue) return;
      }
    },
  };
}
