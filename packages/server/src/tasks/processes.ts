import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import { cancelled } from '../platform/jobs/task-context.ts';
import { answerOf, outOfMemory, outputOf, type Assignment, type JobSetUp, CANCEL } from './messages.ts';
import type { TaskName } from './tasks.ts';

/** What the typesetter takes is never given back while its process lives. These tasks write nothing to the database, so they can be stopped at any point. */
const longPrints = new Set<TaskName>([
  'renderCatalogue',
  'previewCatalogue',
  'writeOrder',
  'writePackingList',
  'writeShipmentLabels',
  'writeProductLabels',
]);

export const needsProcess = (name: TaskName) => longPrints.has(name);

const IDLE_MS = 60_000;

/** A preview follows typing, so its process stays for the next. Any other gives its memory back at once. */
const staysWarm = (name: TaskName) => name === 'previewCatalogue';

interface JobProcess {
  child: ChildProcess;
  /** What it has written to its error stream, once it has ended. */
  ended: Promise<string>;
}

let idle: (JobProcess & { timer: NodeJS.Timeout }) | undefined;

async function start({ file, megabytes }: JobSetUp): Promise<JobProcess> {
  const child = fork(file, {
    execArgv: [`--max-old-space-size=${megabytes}`, '--expose-gc'],
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  // This throws if the system can start no process.
  await once(child, 'spawn');
  // Sending fails only when the process has gone, which `ended` reports.
  child.on('error', () => null);
  const exit = new Promise((resolve) => child.once('exit', resolve));
  return {
    child,
    ended: Promise.all([child.stderr ? text(child.stderr) : '', exit]).then(([errors]) => errors),
  };
}

/** An idle process must not keep the server from ending. It ends by itself once the server has gone. */
function holdServer({ child }: JobProcess, isHeld: boolean): void {
  for (const handle of [child, child.channel, child.stderr instanceof Socket ? child.stderr : null])
    handle?.[isHeld ? 'ref' : 'unref']();
}

function takeIdle(): JobProcess | undefined {
  const taken = idle;
  clearTimeout(taken?.timer);
  idle = undefined;
  return taken?.child.connected ? taken : undefined;
}

/** Call it within the task's lane. */
export async function inProcess<Output>(
  setUp: JobSetUp,
  assignment: Assignment<TaskName>,
  onProgress: (progress: Progress) => void,
): Promise<Output> {
  const [{ stop }, isKept] = [setUp, staysWarm(assignment.name)];
  const job = (isKept ? takeIdle() : undefined) ?? (await start(setUp));
  const { child } = job;
  holdServer(job, true);
  // A kept process is asked to stop, since killing it would lose what it has laid out for the next preview.
  const cancel = () => (isKept ? child.send(CANCEL) : child.kill('SIGKILL'));
  child.send(assignment);
  stop.addEventListener('abort', cancel);
  if (stop.aborted) cancel();
  const answer = await answerOf<Output>(child, 'close', onProgress);
  stop.removeEventListener('abort', cancel);
  if (answer && isKept) {
    idle = { ...job, timer: setTimeout(() => takeIdle()?.child.disconnect(), IDLE_MS).unref() };
    holdServer(job, false);
    return outputOf(answer);
  }
  if (child.connected) child.disconnect();
  const errors = await job.ended;
  if (answer) return outputOf(answer);
  if (stop.aborted) throw cancelled();
  // Node aborts when its heap is full, and the system kills a process when the machine's memory is.
  if (child.signalCode === 'SIGABRT' || child.signalCode === 'SIGKILL') throw outOfMemory(errors);
  throw new Error(
    `The process of ${assignment.name} ended with ${child.signalCode ?? child.exitCode}: ${errors}`,
  );
}
