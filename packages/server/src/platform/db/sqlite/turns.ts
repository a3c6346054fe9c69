import { setImmediate as nextTurn } from 'node:timers/promises';
import type { KyselyPlugin } from 'kysely';

/* SQLite answers at once, on the thread that serves every request. These keep it from holding that thread for long. */

const LONGEST_RUN_MS = 10;
const READING_A_TURN_MS = 25;

/** For one transaction. It lets other requests in between the statements of a long one. */
export function takingTurns(): KyselyPlugin {
  let since = performance.now();
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (performance.now() - since > LONGEST_RUN_MS) {
        await nextTurn();
        since = performance.now();
      }
      return result;
    },
  };
}

let turnBegan: number | undefined;

/**
 * Holds a read back once reads have had their share of this turn of the event loop. On a busy server a write, a login
 * or a picture then waits for a few reads, and not for all that came before it.
 */
export async function turnToRead(): Promise<void> {
  if (turnBegan === undefined) {
    turnBegan = performance.now();
    setImmediate(() => (turnBegan = undefined));
  } else if (performance.now() - turnBegan > READING_A_TURN_MS) {
    await nextTurn();
    await turnToRead();
  }
}
