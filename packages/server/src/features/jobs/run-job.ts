import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { ApiError } from '@varia/core/api/api-error.ts';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import pLimit from 'p-limit';
import type { Services } from '../../http/route.ts';
import type { Assignment, Message } from './messages.ts';
import { cancelled } from './task-context.ts';
import { forgetJob, isCancelAsked, publishProgress } from './store.ts';
import type { TaskInput, TaskName, TaskOutput } from './tasks.ts';

const WATCH_MS = 150;
/** Two, so that a packing list need not wait for a long import, while memory stays bounded. */
const inTurn = pLimit(2);

function onThread<Output>(
  file: string,
  workerData: Assignment<TaskName>,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  return new Promise((resolve, reject) => {
    new Worker(file, { workerData, execArgv: [] })
      .on('message', (message: Message<Output>) => {
        if ('progress' in message) onProgress(message.progress);
        else if ('output' in message) resolve(message.output);
        else reject(new ApiError(message.refusal.status, message.refusal.body));
      })
      .on('error', reject)
      .on('exit', () => reject(new Error(`The thread of ${workerData.name} ended without an answer`)));
  });
}

/** Runs a task on a thread of its own, which gives its memory back when it ends. */
export async function runJob<Name extends TaskName>(
  { jobWorker, location, files }: Services,
  name: Name,
  input: TaskInput<Name>,
  jobId?: string,
): Promise<TaskOutput<Name>> {
  const isCancelled = new Int32Array(new SharedArrayBuffer(4));
  const state: { progress: Progress; isOver: boolean } = {
    progress: { step: 'Waiting for its turn', share: null },
    isOver: false,
  };

  async function watch(id: string): Promise<void> {
    let published: Progress | undefined;
    await sleep(WATCH_MS);
    while (!state.isOver) {
      if (published !== state.progress) await publishProgress(files, id, (published = state.progress));
      if (await isCancelAsked(files, id)) Atomics.store(isCancelled, 0, 1);
      await sleep(WATCH_MS);
    }
    await forgetJob(files, id);
  }
  // The work does not depend on being watched, so a store that fails here must not fail it.
  if (jobId) watch(jobId).catch(() => null);

  return inTurn(async () => {
    if (jobId && (await isCancelAsked(files, jobId))) throw cancelled();
    state.progress = { step: 'Starting', share: null };
    return onThread<TaskOutput<Name>>(
      jobWorker,
      { location, name, input, isCancelled },
      (progress) => (state.progress = progress),
    );
  }).finally(() => (state.isOver = true));
}
