import { uploadImage } from '@varia/core/contract/images.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { refreshAll } from '../../platform/data/server-data.ts';
import { withProgress } from '../../platform/data/with-progress.ts';
import { useHoldSave } from '../../platform/form/save-holds.ts';

const AT_ONCE = 2;

export interface Upload {
  key: number;
  file: File;
  /** From 0 to 1. */
  progress: number;
  problem?: string;
  image?: OutputOf<typeof uploadImage>;
  /** It has arrived, and so have those before it. */
  isDone?: boolean;
}

let lastKey = 0;

/** A few at a time, each on its own: one that fails holds up no other. Leaving the screen cancels the rest. A form waits for them before it saves. */
export function useUploads(onDone?: (image: OutputOf<typeof uploadImage>) => void) {
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef({
    waiting: [] as Upload[],
    running: new Map<number, AbortController>(),
    inOrder: Promise.resolve(),
  });
  const patch = (key: number, changes: Partial<Upload>) =>
    setUploads((all) => all.map((upload) => (upload.key === key ? { ...upload, ...changes } : upload)));

  function cancel(isMeant: (key: number) => boolean) {
    queue.current.waiting = queue.current.waiting.filter(({ key }) => !isMeant(key));
    for (const [key, controller] of queue.current.running) if (isMeant(key)) controller.abort();
  }
  const failed = uploads.find(({ problem }) => problem !== undefined);
  const unfinished = uploads.filter(({ problem, isDone }) => problem === undefined && !isDone).length;
  useHoldSave(
    unfinished > 0
      ? {
          isUnderWay: true,
          message: t(
            'Saving once {count, plural, one {# picture has} other {# pictures have}} been uploaded…',
            { count: unfinished },
          ),
        }
      : failed
        ? {
            isUnderWay: false,
            message: t('{name} was not uploaded. Retry it, or dismiss it.', { name: failed.file.name }),
          }
        : null,
  );
  const cancelAll = useEffectEvent(() => cancel(() => true));
  useEffect(() => () => cancelAll(), []);

  async function send({ key, file }: Upload, signal: AbortSignal) {
    try {
      if (file.size > limits.imageMegabytes * 1e6)
        throw new Error(`${file.name} is larger than ${limits.imageMegabytes} MB. Save a smaller copy.`);
      const image = await api.call(
        uploadImage,
        {},
        { file, signal, transport: withProgress((progress) => patch(key, { progress })) },
      );
      patch(key, { image, progress: 1 });
      return image;
    } catch (error) {
      patch(key, { problem: messageOf(error) });
      return null;
    }
  }

  function pump() {
    const { waiting, running, inOrder } = queue.current;
    const upload = running.size < AT_ONCE && waiting.shift();
    if (!upload) return;
    const controller = new AbortController();
    running.set(upload.key, controller);
    const sent = send(upload, controller.signal).finally(() => {
      running.delete(upload.key);
      pump();
      if (running.size === 0) refreshAll();
    });
    // They are handed on in the order in which they were given, whichever arrives first.
    queue.current.inOrder = Promise.all([sent, inOrder]).then(([image]) => {
      if (image) onDone?.(image);
      return patch(upload.key, { isDone: image !== null });
    });
    pump();
  }

  function enqueue(some: Upload[]) {
    queue.current.waiting.push(...some);
    pump();
  }

  return {
    uploads,
    unfinished,
    add: (files: File[]) => {
      const added = files.map((file) => ({ key: (lastKey += 1), file, progress: 0 }));
      setUploads((all) => [...all, ...added]);
      enqueue(added);
    },
    retry: (upload: Upload) => {
      patch(upload.key, { problem: undefined, progress: 0 });
      enqueue([upload]);
    },
    remove: (keys: number[]) => {
      cancel((key) => keys.includes(key));
      setUploads((all) => all.filter(({ key }) => !keys.includes(key)));
    },
  };
}
