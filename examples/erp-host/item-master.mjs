import { readTable, sync } from './sync.mjs';

const SHOWN = 50;

/**
 * Runs the sync every two seconds once it has a key, as an ERP's scheduler would.
 *
 * @param {Omit<import('./sync.mjs').Link, 'key'>} place
 */
export function startItemMaster(place) {
  let key = '';
  /** @type {{ problem: string | null, syncedAt: string | null }} */
  let state = { problem: null, syncedAt: null };
  let isRunning = false;

  async function run() {
    if (key === '' || isRunning) return;
    isRunning = true;
    try {
      await sync({ ...place, key });
      state = { problem: null, syncedAt: new Date().toISOString() };
    } catch (error) {
      state = { ...state, problem: error instanceof Error ? error.message : String(error) };
    }
    isRunning = false;
  }
  const timer = setInterval(run, 2000);

  return {
    connect(/** @type {string} */ given) {
      key = given;
      return run();
    },
    /** The newest that match. */
    find(/** @type {string} */ sought) {
      const items = [...readTable(place.file).items.values()].filter(({ code, sku, name }) =>
        `${code} ${sku} ${name}`.toLowerCase().includes(sought.toLowerCase()),
      );
      return { ...state, total: items.length, items: items.slice(-SHOWN).toReversed() };
    },
    close: () => clearInterval(timer),
  };
}
