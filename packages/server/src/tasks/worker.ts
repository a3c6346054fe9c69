import { parentPort } from 'node:worker_threads';
import { ApiError } from '@varia/core/api/api-error.ts';
import { stoppableRead } from '../platform/db/stoppable-read.ts';
import { attach } from '../platform/installation/installation.ts';
import { cancelled, type TaskContext } from '../platform/jobs/task-context.ts';
import { inLanguage } from '../platform/languages/in-language.ts';
import { handOver } from './hand-over.ts';
import { CANCEL } from './messages.ts';
import type { Assignment, Message } from './messages.ts';
import { isWrite, tasks, type TaskName } from './tasks.ts';

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
const send = (message: Message) => (parentPort ? parentPort.postMessage(message) : process.send?.(message));

let isToldToCancel = false;

async function run({
  location,
  name,
  input,
  downloadPath,
  isCancelled,
}: Assignment<TaskName>): Promise<Message> {
  function stopIfCancelled(): void {
    if (isCancelled ? Atomics.load(isCancelled, 0) === 1 : isToldToCancel) throw cancelled();
  }
  let last = '';
  function report(step: string, exact?: number): void {
    stopIfCancelled();
    const share = exact === undefined ? null : Math.round(exact * 100) / 100;
    if (last !== `${step} ${share}`) send({ progress: { step, share } });
    last = `${step} ${share}`;
  }

  const installation = await attach(location);
  // A read also stops between its queries, in a step that reports no progress.
  const read = stoppableRead(installation.database, stopIfCancelled);
  const database = isWrite(name) ? installation.database : { ...installation.database, read };
  try {
    // A module's tables must be English, whichever caller it is loaded for.
    const loaded = await inLanguage<Promise<unknown>>('en', tasks[name]);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `runJob` and `runDownload` have held the input and the output to this task's
    const task = loaded as <Output>(input: unknown, context: TaskContext) => Promise<Output>;
    const context = { ...installation, database, report };
    return {
      output: downloadPath
        ? await handOver(await task(input, context), downloadPath)
        : await task(input, context),
    };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { refusal: { status: error.status, body: error.body } };
  } finally {
    await installation.database.close();
  }
}

// Ctrl+C and a service manager signal the whole group, and the server then waits for its open requests.
if (!parentPort) for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => null);

// Any other failure ends the thread or the process, and reaches the server as its error.
(parentPort ?? process).on('message', (message: Assignment<TaskName> | typeof CANCEL) => {
  isToldToCancel = message === CANCEL;
  if (message !== CANCEL) void inLanguage(message.language, () => run(message)).then(send);
});
