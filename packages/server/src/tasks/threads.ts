import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ApiError } from '@varia/core/api/api-error.ts';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import { t } from '@varia/core/i18n/translate.ts';
import { codeOf } from '../platform/db/failures.ts';
import type { Assignment, Message } from './messages.ts';
import type { TaskName } from './tasks.ts';

const IDLE_MS = 90_000;

/** A preview follows typing, so its thread stays for the next. Any other gives its memory back at once. */
const staysWarm = (name: TaskName) => name === 'previewCatalogue';
let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/** The built file that a thread runs, and the most that its JavaScript heap may take. */
export interface ThreadSetUp {
  file: string;
  megabytes: number;
}

function takeThread({ file, megabytes }: ThreadSetUp, name: TaskName): Worker {
  if (!idle || !staysWarm(name))
    return new Worker(file, { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: megabytes } });
  const { worker, timer } = idle;
  clearTimeout(timer);
  idle = undefined;
  return worker;
}

async function answerOf<Output>(
  worker: Worker,
  onProgress: (progress: Progress) => void,
): Promise<Exclude<Message<Output>, { progress: Progress }> | undefined> {
  const messages: AsyncIterable<Message<Output>[]> = on(worker, 'message', { close: ['exit'] });
  for await (const [message] of messages) {
    if (!message || !('progress' in message)) return message;
    onProgress(message.progress);
  }
  return undefined;
}

function explainMemory(cause: unknown): never {
  if (codeOf(cause) !== 'ERR_WORKER_OUT_OF_MEMORY') throw cause;
  const message = t(
    'This needs more memory than the server gives one job, so nothing was done. Do it in smaller parts, or have VARIA_JOB_MEGABYTES raised.',
  );
  throw new ApiError(413, { code: 'out_of_memory', message }, { cause });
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
  setUp: ThreadSetUp,
  assignment: Assignment<TaskName>,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  const worker = takeThread(setUp, assignment.name);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
  worker.postMessage(assignment);
  const answer = await answerOf<Output>(worker, onProgress).catch(explainMemory);
  if (!answer) throw new Error(`The thread of ${assignment.name} ended without an answer`);
  if (staysWarm(assignment.name)) keep(worker);
  else void worker.terminate();
  if ('refusal' in answer) throw new ApiError(answer.refusal.status, answer.refusal.body);
  return answer.output;
}
