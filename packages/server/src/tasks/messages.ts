import { on, type EventEmitter } from 'node:events';
import { ApiError, type ErrorBody } from '@varia/core/api/api-error.ts';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import { t } from '@varia/core/i18n/translate.ts';
import type { Location } from '../platform/installation/location.ts';

export interface JobSetUp {
  /** The built file that a thread or a process runs. */
  file: string;
  /** The most that its JavaScript heap may take. */
  megabytes: number;
  stop: AbortSignal;
}

export interface Assignment<Name> {
  location: Location;
  name: Name;
  input: unknown;
  language: string;
  /** Given if the task makes a download: where a large one is to be written. */
  downloadPath?: string;
  /** A thread shares this with the server's, which sets it to 1. */
  isCancelled?: Int32Array;
}

/** A process shares no memory with the server, and is sent this instead. */
export const CANCEL = 'cancel';

type Answer<Output> = { output: Output } | { refusal: { status: number; body: ErrorBody } };

export type Message<Output = unknown> = { progress: Progress } | Answer<Output>;

/** Undefined if the event `end` comes first. */
export async function answerOf<Output>(
  job: EventEmitter,
  end: string,
  onProgress: (progress: Progress) => void,
): Promise<Answer<Output> | undefined> {
  const messages: AsyncIterable<Message<Output>[]> = on(job, 'message', { close: [end] });
  for await (const [message] of messages) {
    if (!message || !('progress' in message)) return message;
    onProgress(message.progress);
  }
  return undefined;
}

export function outputOf<Output>(answer: Answer<Output>): Output {
  if ('refusal' in answer) throw new ApiError(answer.refusal.status, answer.refusal.body);
  return answer.output;
}

export function outOfMemory(cause: unknown): ApiError {
  const message = t(
    'This needs more memory than the server gives one job, so nothing was done. Do it in smaller parts, or have VARIA_JOB_MEGABYTES raised.',
  );
  return new ApiError(413, { code: 'out_of_memory', message }, { cause });
}
