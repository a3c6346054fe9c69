import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ApiError } from '@varia/core/api/api-error.ts';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import pLimit from 'p-limit';
import type { Assignment, Message } from './messages.ts';
import type { TaskName } from './tasks.ts';

const IDLE_MS = 90_000;

/** A preview follows typing, so its thread stays for the next. Any other gives its memory back at once. */
const staysWarm = (name: TaskName) => name === 'previewCatalogue';
let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

/** Two others at a time, so that a packing list need not wait for a long import, while memory stays bounded. */
const [previews, others] = [pLimit(1), pLimit(2)];
export const queueOf = (name: TaskName) => (staysWarm(name) ? previews : others);

function takeThread(file: string, name: TaskName): Worker {
  if (!idle || !staysWarm(name)) return new Worker(file, { execArgv: [] });
  const { worker, timer } = idle;
  clearTimeout(timer);
  idle = undefined;
  return worker;
}

function keep(worker: Worker): void {
  worker.unref();
  const timer = setTimeout(() => {
    idle = undefined;
    void worker.terminate();
  }, IDLE_MS).unref();
  idle = { worker, timer };
}

/** Call it within the task's queue. */
export async function onThread<Output>(
  file: string,
  assignment: Assignment<TaskName>,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  const worker = takeThread(file, assignment.name);
  const messages: AsyncIterable<Message<Output>[]> = on(worker, 'message', { close: ['exit'] });
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
  worker.postMessage(assignment);
  let answer: Message<Output> | undefined;
  for await (const [message] of messages) {
    answer = message;
    if (!message || !('progress' in message)) break;
    onProgress(message.progress);
  }
  if (!answer || 'progress' in answer)
    throw new Error(`The thread of ${assignment.name} ended without an answer`);
  if (staysWarm(assignment.name)) keep(worker);
  else void worker.terminate();
  if ('refusal' in answer) throw new ApiError(answer.refusal.status, answer.refusal.body);
  return answer.output;
}
