import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { stoppableRead } from '../platform/db/stoppable-read.ts';
import { attach } from '../platform/installation/installation.ts';
import { cancelled, type TaskContext } from '../platform/jobs/task-context.ts';
import { inLanguage } from '../platform/languages/in-language.ts';
import { handOver } from './hand-over.ts';
import { CANCEL, type Outcome } from './messages.ts';
import type { Assignment, Message } from './messages.ts';
import { tasks, type TaskName } from './tasks.ts';

const send = (message: Message) => process.connected && process.send?.(message);

let isToldToCancel = false;

function stopIfCancelled(): void {
  // A server that has been killed can no longer tell its caller of a write, so the write is rolled back.
  if (isToldToCancel || !process.connected) throw cancelled();
}

async function run({ location, name, input, downloadPath }: Assignment<TaskName>): Promise<Outcome> {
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
  const database = tasks[name].writes ? installation.database : { ...installation.database, read };
  try {
    const loaded: unknown = await tasks[name].load();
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
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => null);

// Any other failure ends the process, and reaches the server as its error.
process.on('message', (message: Assignment<TaskName> | typeof CANCEL) => {
  isToldToCancel = message === CANCEL;
  if (message === CANCEL) return;
  void inLanguage(message.language, () => run(message)).then((outcome) =>
    send({ ...outcome, megabytes: process.memoryUsage.rss() / 2 ** 20 }),
  );
});
