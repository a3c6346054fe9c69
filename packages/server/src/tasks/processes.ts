import { type ChildProcess, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Progress } from '@varia/core/contract/jobs.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { cancelled } from '../platform/jobs/task-context.ts';
import { CANCEL, type Answer, type Assignment, type Message } from './messages.ts';

/** The typesetter never gives memory back, so a process that has grown past this ends with its job. */
const KEPT_MEGABYTES = 250;

export interface Keeping {
  /** How long a process waits for the next job, which then need not start one. */
  idleMs: number;
  /** Its process is kept however large it is, and never killed, since the next job builds on what it has laid out. */
  keepsLayouts?: boolean;
}

interface Job {
  /** The built file that a process runs. */
  file: string;
  /** The most that its JavaScript heap may take. */
  megabytes: number;
  assignment: Assignment;
  /** Only the process of a write knows whether it has committed, so it is asked to stop and never killed. */
  writes: boolean;
  stop: AbortSignal;
  onProgress: (progress: Progress) => void;
}

interface JobProcess {
  child: ChildProcess;
  /** What it has written to its error stream, once it has ended. */
  ended: Promise<string>;
  idleTimer?: NodeJS.Timeout;
}

async function start({ file, megabytes }: Job): Promise<JobProcess> {
  const child = fork(file, {
    // The typesetter's pages are freed only by a collection, which `forgetLayouts` has to ask for.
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

/** Undefined if the process ends first. */
async function answerOf<Output>(
  child: ChildProcess,
  { onProgress }: Job,
): Promise<Answer<Output> | undefined> {
  const messages: AsyncIterable<Message<Output>[]> = on(child, 'message', { close: ['close'] });
  for await (const [message] of messages) {
    if (!message || !('progress' in message)) return message;
    onProgress(message.progress);
  }
  return undefined;
}

async function failureOf({ child, ended }: JobProcess, { stop, assignment }: Job): Promise<Error> {
  const errors = await ended;
  if (stop.aborted && child.killed) return cancelled();
  // Node aborts when its heap is full, and the system kills a process when the machine's memory is.
  if (child.signalCode !== 'SIGABRT' && child.signalCode !== 'SIGKILL')
    return new Error(
      `The process of ${assignment.name} ended with ${child.signalCode ?? child.exitCode}: ${errors}`,
    );
  const message = t(
    'This needs more memory than the server gives one job, so nothing was done. Do it in smaller parts, or have VARIA_JOB_MEGABYTES raised.',
  );
  return new ApiError(413, { code: 'out_of_memory', message }, { cause: errors });
}

/** Runs each job in a process that an earlier one has left, or else in a new one. */
export function processPool({ idleMs, keepsLayouts = false }: Keeping) {
  const idle: JobProcess[] = [];

  function dismiss({ child }: JobProcess): void {
    if (child.connected) child.disconnect();
  }

  function keep(worker: JobProcess): void {
    worker.idleTimer = setTimeout(dismiss, idleMs, worker).unref();
    holdServer(worker, false);
    idle.push(worker);
  }

  /** The one that worked last comes first, so that a second is let go once the rush is over. */
  function takeIdle(): JobProcess | undefined {
    const worker = idle.pop();
    clearTimeout(worker?.idleTimer);
    return worker?.child.connected === false ? takeIdle() : worker;
  }

  return async <Output>(job: Job): Promise<Output> => {
    const worker = takeIdle() ?? (await start(job));
    const { child } = worker;
    holdServer(worker, true);
    const cancel = () => (job.writes || keepsLayouts ? child.send(CANCEL) : child.kill('SIGKILL'));
    child.send(job.assignment);
    job.stop.addEventListener('abort', cancel);
    if (job.stop.aborted) cancel();
    const answer = await answerOf<Output>(child, job);
    job.stop.removeEventListener('abort', cancel);
    if (!answer) throw await failureOf(worker, job);

    if (!child.killed && (keepsLayouts || answer.megabytes <= KEPT_MEGABYTES)) keep(worker);
    else dismiss(worker);
    if ('refusal' in answer) throw new ApiError(answer.refusal.status, answer.refusal.body);
    return answer.output;
  };
}
