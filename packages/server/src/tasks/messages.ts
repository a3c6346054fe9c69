import type { ErrorBody } from '@varia/core/api/api-error.ts';
import type { Progress } from '@varia/core/api/endpoints/jobs.ts';
import type { Location } from '../platform/installation/location.ts';

export interface Assignment<Name> {
  location: Location;
  name: Name;
  input: unknown;
  language: string;
  /** Shared with the server's thread, which sets it to 1. */
  isCancelled: Int32Array;
}

export type Message<Output = unknown> =
  { progress: Progress } | { output: Output } | { refusal: { status: number; body: ErrorBody } };
