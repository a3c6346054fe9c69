import { Worker } from 'node:worker_threads';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import { codeOf } from '../platform/db/failures.ts';
import { answerOf, outOfMemory, outputOf, type Assignment, type JobSetUp } from './messages.ts';
import type { TaskName } from './tasks.ts';

function explainMemory(cause: unknown): never {
  throw codeOf(cause) === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory(cause) : cause;
}

/** Call it within the task's lane. The thread ends with its job, and so gives its memory back. */
export async function onThread<Output>(
  setUp: JobSetUp,
  assignment: Assignment<TaskName>,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  const worker = new Worker(setUp.file, {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: setUp.megabytes },
  });
  const isCancelled = new Int32Array(new SharedArrayBuffer(4));
  const cancel = () => Atomics.store(isCancelled, 0, 1);
  if (setUp.stop.aborted) cancel();
  setUp.stop.addEventListener('abort', cancel);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
  worker.postMessage({ ...assignment, isCancelled });
  const answer = await answerOf<Output>(worker, 'exit', onProgress).catch(explainMemory);
  if (!answer) throw new Error(`The thread of ${assignment.name} ended without an answer`);
  void worker.terminate();
  return outputOf(answer);
}
