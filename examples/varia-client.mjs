// What any sync with Varia needs: calling it, following its feed, and sending lists of which an item may be refused.
// It needs only Node. Copy it together with the sync that you start from.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/**
 * @typedef {{ origin: string, key: string }} Varia
 * @typedef {{ kind: string, id: string | number, data: never }} FeedEvent `data` is the whole record, or null for a deletion.
 * @typedef {{ events: FeedEvent[], next: string | undefined, more: boolean, isRestart?: boolean }} Page
 */

/** One side has refused what it was sent, as opposed to being out of reach. */
export class Refusal extends Error {}

/**
 * @param {Varia} varia
 * @param {string} path
 * @param {object} [body]
 */
export async function call({ origin, key }, path, body, method = 'POST') {
  const response = await fetch(`${origin}/api${path}`, {
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    signal: AbortSignal.timeout(60_000),
    ...(body && { method, body: JSON.stringify(body) }),
  }).catch((cause) => {
    throw new Error(`Varia cannot be reached at ${origin}. Is it running?`, { cause });
  });
  const answer = await response.json().catch(() => ({ message: 'That is not an answer of Varia’s API.' }));
  if (response.ok || answer.code === 'cursor_from_before_restore') return answer;
  throw [400, 409].includes(response.status)
    ? new Refusal(answer.message)
    : new Error(`Varia answered ${response.status}: ${answer.message}`);
}

/**
 * Gives each page that has news. Save its `next` together with what you have done with its events.
 * A page that `isRestart` says that Varia has gone back to a backup: all that exists follows, and whatever does not is gone.
 *
 * @param {Varia} varia
 * @param {string | undefined} cursor
 * @returns {AsyncGenerator<Page>}
 */
export async function* feedPages(varia, cursor) {
  for (let more = true; more;) {
    const answer = await call(varia, `/feed?limit=1000${cursor ? `&after=${cursor}` : ''}`);
    const page = answer.events ? answer : { events: [], next: undefined, more: true, isRestart: true };
    if (page.next === cursor) return;
    yield page;
    ({ next: cursor, more } = page);
  }
}

/**
 * Sends items in batches that are all or nothing. One that is refused must not hold up the others, so its batch is
 * halved until it stands alone. Returns the reason for each of those.
 *
 * @template Item
 * @param {Item[]} items
 * @param {number} size
 * @param {(batch: Item[]) => Promise<unknown>} send
 */
export async function sendAll(items, size, send) {
  /** @type {Map<Item, string>} */
  const refused = new Map();
  for (let start = 0; start < items.length; start += size) {
    const batch = items.slice(start, start + size);
    await send(batch).catch(async (error) => {
      if (!(error instanceof Refusal)) throw error;
      const reasons =
        batch.length > 1
          ? await sendAll(batch, Math.ceil(batch.length / 2), send)
          : batch.map((item) => /** @type {const} */ ([item, error.message]));
      for (const [item, reason] of reasons) refused.set(item, reason);
    });
  }
  return refused;
}

/** @type {<State>(file: string, blank: State) => State} */
export const readState = (file, blank) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : blank);

/**
 * A rename is atomic, so a run that is killed leaves the state of one moment.
 *
 * @type {(file: string, state: object) => void}
 */
export function saveState(file, state) {
  writeFileSync(`${file}.next`, JSON.stringify(state), { flush: true });
  renameSync(`${file}.next`, file);
}
