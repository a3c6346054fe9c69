import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { Database, Queries } from './dialect.ts';

const PATIENCE_MS = 2000;

/** Small writes that nobody should have to wait for while a long one, such as an import, holds the database. */
export interface Backlog {
  /** Resolves to true once it is written. If that takes long it resolves to false, and is written later. */
  add(work: (queries: Queries) => Promise<void>, onWritten?: () => void): Promise<boolean>;
  /** Gives what is still waiting one last try. */
  finish(): Promise<void>;
}

export function createBacklog(database: Database, onFailure: (error: unknown) => void): Backlog {
  let last: Promise<unknown> = Promise.resolve();
  let isFinishing = false;
  /** When each of the waiting writes was added, oldest first. */
  const waiting: number[] = [];

  async function write(work: (queries: Queries) => Promise<void>): Promise<boolean> {
    try {
      await database.write(work);
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.body.code === 'busy' && !isFinishing) return write(work);
      onFailure(error);
      return false;
    }
  }

  return {
    add(work, onWritten) {
      waiting.push(Date.now());
      const written = last.then(() => write(work)).finally(() => waiting.shift());
      last = written.then((isWritten) => isWritten && onWritten?.());
      const patience = Math.max(0, (waiting[0] ?? 0) + PATIENCE_MS - Date.now());
      return Promise.race([written, sleep(patience, false, { ref: false })]);
    },
    async finish() {
      isFinishing = true;
      await last;
    },
  };
}
