import type { Progress } from '@varia/core/contract/jobs.ts';
import type { ErrorBody } from '@varia/core/platform/api/api-error.ts';
import type { Location } from '../platform/installation/location.ts';

/* What the server and a job's process say to each other. */

export interface Assignment<Name = string> {
  location: Location;
  name: Name;
  input: unknown;
  language: string;
  /** Given if the task makes a download: where a large one is to be written. */
  downloadPath?: string;
}

export const CANCEL = 'cancel';

export type Outcome<Output = unknown> = { output: Output } | { refusal: { status: number; body: ErrorBody } };

/** `megabytes` is the memory that the process holds after the job. */
export type Answer<Output> = Outcome<Output> & { megabytes: number };

export type Message<Output = unknown> = { progress: Progress } | Answer<Output>;
