// Keeps Tryton in step with Varia. Start it every minute or so, never two at once:
//
//   VARIA_API_KEY=… TRYTON_LOGIN=… TRYTON_PASSWORD=… node sync.mjs https://varia.example.com https://erp.example.com/erp/ state.json
//
// Tryton takes each event any number of times, and an event stays in the state file until it has. So a run may be killed anywhere.
import { call, feedPages, readState, Refusal, saveState, sendAll } from '../varia-client.mjs';

/**
 * @typedef {import('../varia-client.mjs').FeedEvent} FeedEvent
 * @typedef {object} State
 * @property {string} [cursor]
 * @property {Record<string, FeedEvent>} waiting The events that Tryton has yet to take, by their kind and id.
 * @property {Record<string, string>} pushed Each customer as Varia has last been sent them.
 * @property {{ variation: unknown[], order: unknown[] }} [seen] What a restored Varia has given so far.
 */

const [origin, trytonUrl, file] = process.argv.slice(2);
const { VARIA_API_KEY: key, TRYTON_LOGIN: login, TRYTON_PASSWORD: password } = process.env;
if (!origin || !trytonUrl || !file || !key || !login)
  throw new Error('The first lines of sync.mjs say how to start it.');
const varia = { origin, key };
/** @type {State} */
const state = readState(file, { waiting: {}, pushed: {} });
const save = () => saveState(file, state);
/** @type {string[]} */
const problems = [];

let authorization = '';
let context = {};

/** @param {string} method @param {unknown[]} params */
async function rpc(method, ...params) {
  const response = await fetch(String(trytonUrl), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(authorization && { authorization }) },
    body: JSON.stringify({ id: 1, method, params }),
  }).catch((cause) => {
    throw new Error(`Tryton cannot be reached at ${trytonUrl}.`, { cause });
  });
  if (!response.ok)
    throw new Error(`Tryton answered ${method} with ${response.status} ${response.statusText}.`);
  const { result, error } = await response.json();
  if (error) throw new Refusal(error[0] === 'UserError' ? error[1][0] : error[0]);
  return result;
}

/** @param {string} method @param {unknown[]} params */
const tryton = (method, ...params) => rpc(`model.${method}`, ...params, context);

/** @type {(kind: string, size: number, take: (events: FeedEvent[]) => Promise<unknown>) => Promise<void>} */
async function work(kind, size, take) {
  const events = Object.values(state.waiting).filter((event) => event.kind === kind);
  const refused = await sendAll(events, size, async (batch) => {
    await take(batch);
    for (const { id } of batch) delete state.waiting[`${kind} ${id}`];
    save();
  });
  for (const [{ id, data }, reason] of refused)
    problems.push(`${String(data?.['sku'] ?? data?.['name'] ?? id)}: ${reason}`);
}

async function readFeed() {
  for await (const { events, next, isRestart } of feedPages(varia, state.cursor)) {
    if (isRestart) Object.assign(state, { waiting: {}, pushed: {}, seen: { variation: [], order: [] } });
    for (const event of events) {
      if (event.kind === 'customer' && !event.data) state.pushed = {};
      if (event.kind !== 'variation' && event.kind !== 'order') continue;
      state.waiting[`${event.kind} ${event.id}`] = event;
      state.seen?.[event.kind].push(event.id);
    }
    state.cursor = next;
    save();
  }
  if (!state.seen) return;
  await tryton('product.product.varia_keep_only', state.seen.variation);
  await tryton('sale.sale.varia_keep_only', state.seen.order);
  delete state.seen;
  save();
}

async function updateProducts(/** @type {FeedEvent[]} */ events) {
  const items = await tryton('product.product.varia_update', events);
  if (items.length > 0) await call(varia, '/variations/upsert', { items });
}

async function bookOrders(/** @type {FeedEvent[]} */ events) {
  for (const { id, data } of events) {
    const [customer] = data ? (await call(varia, `/customers?id=${String(data['customerId'])}`)).items : [];
    const problem = await tryton('sale.sale.varia_book', id, data, customer ?? null);
    if (problem) problems.push(problem);
  }
}

/** A party that Tryton has replaced hands its customer on, with their agreed prices and orders. */
async function followReplaced() {
  /** @type {(erpId: string) => Promise<{ id: number, version: number } | undefined>} */
  const customerOf = async (erpId) =>
    (await call(varia, `/customers?q=${erpId}&pageSize=200`)).items.find(
      (/** @type {{ erpId: string }} */ customer) => customer.erpId === erpId,
    );
  /** @type {{ erpId: string, heir: { erpId: string, name: string } }[]} */
  const replaced = await tryton('party.party.varia_replaced');
  const refused = await sendAll(replaced, 1, async (batch) => {
    for (const { erpId, heir } of batch) {
      const from = await customerOf(erpId);
      const into = from && (await customerOf(heir.erpId));
      if (from && into) await call(varia, `/customers/${from.id}/merge`, { intoId: into.id });
      else if (from) await call(varia, `/customers/${from.id}`, { version: from.version, ...heir }, 'PUT');
    }
  });
  for (const [{ heir }, reason] of refused) problems.push(`${heir.name}: ${reason}`);
}

async function pushCustomers() {
  /** @type {{ erpId: string, name: string }[]} */
  const customers = await tryton('party.party.varia_customers');
  const changed = customers.filter((item) => state.pushed[item.erpId] !== JSON.stringify(item));
  const refused = await sendAll(changed, 500, async (items) => {
    await call(varia, '/customers/upsert', { items });
    for (const item of items) state.pushed[item.erpId] = JSON.stringify(item);
    save();
  });
  for (const [{ name }, reason] of refused) problems.push(`${name}: ${reason}`);
}

const [user, session] = await rpc('common.db.login', login, { password });
authorization = `Session ${Buffer.from(`${login}:${user}:${session}`).toString('base64')}`;
try {
  context = await tryton('res.user.get_preferences', true);
  await readFeed();
  await work('variation', 100, updateProducts);
  await work('order', 1, bookOrders);
  await followReplaced();
  await pushCustomers();
} finally {
  await rpc('common.db.logout').catch(() => null);
}
console.log(problems.join('\n') || 'Tryton is in step with Varia.');
process.exitCode = problems.length > 0 ? 1 : 0;
