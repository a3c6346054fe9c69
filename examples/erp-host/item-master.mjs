import { readTable, sync } from './sync.mjs';

const SHOWN = 50;

/**
 * Runs the sync every two seconds once it has a key, as an ERP's scheduler would.
 *
 * @param {string} file
 */
export function startItemMaster(file) {
  let link = { origin: '', key: '' };
  /** @type {{ problem: string | null, syncedAt: string | null }} */
  let state = { problem: null, syncedAt: null };
  let isRunning = false;

  async function run() {
    if (link.key === '' || isRunning) return;
    isRunning = true;
    try {
      await sync({ ...link, file });
      state = { problem: null, syncedAt: new Date().toISOString() };
    } catch (error) {
      state = { ...state, problem: error instanceof Error ? error.message : String(error) };
    }
    isRunning = false;
  }
  const timer = setInterval(run, 2000);

  return {
    connect(/** @type {typeof link} */ given) {
      link = given;
      return run();
    },
    /** The newest that match. */
    find(/** @type {string} */ sought) {
      const items = [...readTable(file).items.values()].filter(({ code, sku, name }) =>
        `${code} ${sku} ${name}`.toLowerCase().includes(sought.toLowerCase()),
      );
      return { ...state, total: items.length, items: items.slice(-SHOWN).toReversed() };
    },
    close: () => clearInterval(timer),
  };
}
