import { Worker } from 'node:worker_threads';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import { codeOf } from '../platform/db/failures.ts';
import { answerOf, outOfMemory, outputOf, type Assignment, type JobSetUp } from './messages.ts';
import type { TaskName } from './tasks.ts';

const IDLE_MS = 90_000;

/** A preview follows typing, so its thread stays for the next. Any other gives its memory back at once. */
const staysWarm = (name: TaskName) => name === 'previewCatalogue';
let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

function takeThread({ file, megabytes }: JobSetUp, name: TaskName): Worker {
  if (!idle || !staysWarm(name))
    return new Worker(file, { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: megabytes } });
  const { worker, timer } = idle;
  clearTimeout(timer);
  idle = undefined;
  return worker;
}

function explainMemory(cause: unknown): never {
  throw codeOf(cause) === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory(cause) : cause;
}

function keep(worker: Worker): void {
  worker.unref();
  const timer = setTimeout(() => {
    idle = undefined;
    void worker.terminate();
  }, IDLE_MS).unref();
  idle = { worker, timer };
}

/** Call it within the task's lane. */
export async function onThread<Output>(
  setUp: JobSetUp,
  assignment: Assignment<TaskName>,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  const worker = takeThread(setUp, assignment.name);
  const isCancelled = new Int32Array(new SharedArrayBuffer(4));
  const cancel = () => Atomics.store(isCancelled, 0, 1);
  if (setUp.stop.aborted) cancel();
  setUp.stop.addEventListener('abort', cancel);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
  worker.postMessage({ ...assignment, isCancelled });
  const answer = await answerOf<Output>(worker, 'exit', onProgress).catch(explainMemory);
  if (!answer) throw new Error(`The thread of ${assignment.name} ended without an answer`);
  if (staysWarm(assignment.name)) keep(worker);
  else void worker.terminate();
  return outputOf(answer);
}
