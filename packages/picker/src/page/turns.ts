import type { Answer } from '../loader/protocol.ts';
import { endTyping } from '../scanner/scanner-keys.ts';
import { flushEffects } from '../selection/picking.ts';

/** How long a call that must always work lets the calls before it take. */
const COURTESY_MS = 300;

/** No call of the host's overtakes what the user has typed or ticked. */
function catchUp(): void {
  endTyping();
  flushEffects();
}

/** Events take another port than answers. `flushEvents` resolves once the host has heard those sent so far. */
export function createTurns(flushEvents: () => unknown) {
  let turn: Promise<unknown> = Promise.resolve();

  /**
   * Calls take effect in the order in which they were made. `step` holds up the next call. The answer that it
   * returns does not, since that may have to wait for a login.
   */
  async function inTurn<Value>(
    step: () => Promise<[Answer<Value> | Promise<Answer<Value>>]>,
  ): Promise<Answer<Value>> {
    const taken = turn.then(catchUp).then(step);
    turn = taken.catch(console.error);
    const answer = await (await taken)[0];
    await flushEvents();
    return answer;
  }

  /** For a call that needs no server. It keeps its turn, unless an earlier call is left waiting for one. */
  async function soon(act: () => void): Promise<Answer<void>> {
    const before = turn;
    const taken = Promise.race([before, new Promise((resolve) => setTimeout(resolve, COURTESY_MS))])
      .then(catchUp)
      .then(act);
    turn = Promise.allSettled([before, taken]);
    await taken;
    await flushEvents();
    return { value: undefined };
  }

  return { inTurn, soon };
}
