import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import { cancelled } from '../platform/jobs/task-context.ts';
import { answerOf, outOfMemory, outputOf, type Assignment, type JobSetUp } from './messages.ts';
import type { TaskName } from './tasks.ts';

/** What the typesetter takes is never given back while its process lives. These tasks write nothing to the database, so they can be killed. */
const longPrints = new Set<TaskName>([
  'renderCatalogue',
  'writeOrder',
  'writePackingList',
  'writeShipmentLabels',
  'writeProductLabels',
]);

export const needsProcess = (name: TaskName) => longPrints.has(name);

/** Call it within the task's lane. */
export async function inProcess<Output>(
  { file, megabytes, stop }: JobSetUp,
  assignment: Assignment<TaskName>,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  const child = fork(file, {
    execArgv: [`--max-old-space-size=${megabytes}`],
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  // This throws if the system can start no process.
  await once(child, 'spawn');
  const kill = () => child.kill('SIGKILL');
  stop.addEventListener('abort', kill);
  if (stop.aborted) kill();
  else child.send(assignment);
  const [answer, errors] = await Promise.all([
    answerOf<Output>(child, 'close', onProgress).finally(() => child.connected && child.disconnect()),
    child.stderr && text(child.stderr),
    once(child, 'exit'),
  ]).finally(() => stop.removeEventListener('abort', kill));
  if (answer) return outputOf(answer);
  if (stop.aborted) throw cancelled();
  // Node aborts when its heap is full, and the system kills a process when the machine's memory is.
  if (child.signalCode === 'SIGABRT' || child.signalCode === 'SIGKILL') throw outOfMemory(errors);
  throw new Error(
    `The process of ${assignment.name} ended with ${child.signalCode ?? child.exitCode}: ${errors}`,
  );
}
