// Keeps an ERP's item table in step with Varia. It needs ../varia-client.mjs, and an API key that writes and edits the catalogue:
//
//   VARIA_API_KEY=… node sync.mjs https://varia.example.com items.json
//
// The table is a JSON file here. Yours is in a database: save the items and the cursor in one transaction.
import { fileURLToPath } from 'node:url';
import { call, feedPages, readState, saveState, sendAll } from '../varia-client.mjs';

/**
 * @typedef {{ origin: string, key: string, file: string }} Link
 * @typedef {{ sku: string, name: string, unit: string, price: string | null, currency: string, erpId: string | null }} Fields
 * @typedef {Fields & { variaId: string, code: string | null, isActive: boolean, isGone?: boolean, isUnseen?: boolean }} Item
 *   `code` is the ERP's own number, and `erpId` is what Varia has for it.
 * @typedef {{ cursor?: string, items: Map<string, Item> }} Table
 */

/** @type {(file: string) => Table} */
export function readTable(file) {
  /** @type {{ cursor?: string, items: Item[] }} */
  const { cursor, items } = readState(file, { items: [] });
  return { cursor, items: new Map(items.map((item) => [item.variaId, item])) };
}

/** @type {(file: string, table: Table) => void} */
const saveTable = (file, { cursor, items }) => saveState(file, { cursor, items: [...items.values()] });

/**
 * An item is disabled and never deleted, since the ERP's documents name it.
 *
 * @type {(table: Table, variaId: string, data: (Fields & { isOffered: boolean }) | null) => void}
 */
function applyVariation({ items }, variaId, data) {
  const known = items.get(variaId);
  if (data && (known || data.isOffered || data.erpId)) {
    const { sku, name, unit, price, currency, erpId, isOffered } = data;
    const code = known?.code ?? erpId;
    items.set(variaId, { variaId, code, sku, name, unit, price, currency, erpId, isActive: isOffered });
  } else if (known) Object.assign(known, { isActive: false, isGone: true, isUnseen: undefined });
}

/** @type {(link: Link, table: Table) => Promise<void>} */
async function followFeed(link, table) {
  for await (const { events, next, more, isRestart } of feedPages(link, table.cursor)) {
    if (isRestart) for (const item of table.items.values()) item.isUnseen = true;
    // Confirmed orders, customers and products come the same way, under their own `kind`.
    for (const { kind, id, data } of events)
      if (kind === 'variation') applyVariation(table, String(id), data);
    table.cursor = next;
    if (!more)
      for (const item of table.items.values()) if (item.isUnseen) applyVariation(table, item.variaId, null);
    saveTable(link.file, table);
  }
}

/**
 * Gives each number to one item, and says whether that has changed anything. A product that was deleted and has come
 * back with its number is the same item again. Otherwise the item that came first keeps the number.
 *
 * @type {(table: Table) => boolean}
 */
function settleNumbers({ items }) {
  const taken = new Set();
  let isChanged = false;
  for (const item of [...items.values()].toSorted(
    (a, b) => Number(a.isGone ?? false) - Number(b.isGone ?? false),
  )) {
    if (item.code !== null && taken.has(item.code)) {
      if (item.isGone) items.delete(item.variaId);
      item.code = null;
      isChanged = true;
    }
    taken.add(item.code);
  }
  return isChanged;
}

/**
 * Numbers are saved before Varia hears of them, so a run that is killed in between sends the same ones again.
 *
 * @type {(link: Link, table: Table) => Promise<void>}
 */
async function writeIdsBack(link, table) {
  const isChanged = settleNumbers(table);
  const items = [...table.items.values()];
  const unsent = items.filter(({ isActive, code, erpId }) => isActive && (code === null || code !== erpId));
  if (unsent.length === 0 && !isChanged) return;
  let last = items.reduce(
    (most, { code }) => Math.max(most, Number(/^ITEM-(\d+)$/.exec(code ?? '')?.[1] ?? 0)),
    0,
  );
  for (const item of unsent) item.code ??= `ITEM-${String(++last).padStart(5, '0')}`;
  saveTable(link.file, table);
  const refused = await sendAll(unsent, 1000, (batch) =>
    call(link, '/variations/upsert', {
      items: batch.map(({ variaId, code }) => ({ id: variaId, erpId: code })),
    }),
  );
  if (refused.size > 0)
    throw new Error([...refused].map(([{ sku }, reason]) => `${sku}: ${reason}`).join('\n'));
}

/**
 * One run. Start it every minute or so, never two at once. After a failure the next goes on where this one stopped.
 *
 * @param {Link} link
 */
export async function sync(link) {
  const table = readTable(link.file);
  await followFeed(link, table);
  await writeIdsBack(link, table);
  return table.items.size;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [origin, file] = process.argv.slice(2);
  const key = process.env.VARIA_API_KEY;
  if (!origin || !file || !key) throw new Error('Usage: VARIA_API_KEY=… node sync.mjs ORIGIN FILE');
  console.log(`${await sync({ origin, key, file })} items are in step.`);
}
