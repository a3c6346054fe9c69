// The ERP's database is played by local storage. Work that is not saved yet is kept by its tab, in session storage.
import { isDemo } from './settings.js';

/**
 * @typedef {{ id?: string, sku: string, erpId?: string | null, name: string, quantity: number, unit?: string, price: string | null, priceSource?: 'catalogue' | 'given', currency: string, meta?: unknown, unavailable?: boolean, awaitsPrice?: boolean }} Line
 * @typedef {{ id: number, code: string | null, name: string, currency: string }} Customer
 * @typedef {{ number: string, customer: Customer, reference: string, terms: string, lines: Line[], version?: number }} Order
 * @typedef {{ lines: Line[], unknownLines?: { line: unknown, reason: string }[] }} Answer
 */

/** @type {[Customer, ...Customer[]]} */
export const customers = isDemo
  ? [
      { id: 7, code: 'HARBOUR', name: 'Harbour Street Hotel', currency: 'USD' },
      { id: 8, code: 'LINDEN', name: 'Linden Row Interiors', currency: 'GBP' },
      { id: 9, code: 'NORDLICHT', name: 'Nordlicht Wohnen', currency: 'EUR' },
    ]
  : [{ id: 1, code: null, name: 'Trade customer', currency: 'USD' }];

/** @type {Order} */
const demoOrder = {
  number: 'SO-1042',
  customer: customers[0],
  reference: 'PO 7731',
  terms: 'FOB, 30 days net',
  lines: [
    {
      sku: 'OSL-CH-OAK-STD',
      erpId: '10001',
      name: 'Oslo chair, Oak, Standard',
      quantity: 24,
      price: '109.50',
    },
    {
      sku: 'ALB-AC-RUS-L',
      erpId: '10502',
      name: 'Alba armchair, Rust velvet, Large',
      quantity: 6,
      price: '511.00',
    },
    { sku: 'FREIGHT', name: 'Freight to port', quantity: 1, price: '380.00' },
  ].map((line, index) => ({ ...line, currency: 'USD', meta: { line: 10 * (index + 1) } })),
};

const storageKey = isDemo ? 'demoOrders' : 'orders';
const parameters = new URLSearchParams(location.search);

/** @returns {Order[]} */
export const savedOrders = () =>
  JSON.parse(localStorage.getItem(storageKey) ?? JSON.stringify(isDemo ? [demoOrder] : []));

/** @returns {Order[]} */
export const unsavedOrders = () => JSON.parse(sessionStorage.getItem(storageKey) ?? '[]');

/** Only a server can promise that two tabs never get one number. This one forgets, so it is told the last. */
async function newNumber() {
  const used = [localStorage.getItem('lastNumber'), ...savedOrders().map(({ number }) => number)];
  const after = Math.max(1041, ...used.map((number) => Number(number?.replace('SO-', '') ?? 0)));
  const number = await (await fetch(`/order-numbers?after=${after}`, { method: 'POST' })).text();
  localStorage.setItem('lastNumber', number);
  return number;
}

/** @returns {Promise<Order>} */
async function openOrder() {
  const asked = parameters.get('order') ?? '';
  const known = [...unsavedOrders(), ...savedOrders()].find(({ number }) => number === asked);
  if (known) return known;
  // The number goes into the address, so that a reload or Back opens the same order.
  const number = /^SO-\d+$/.test(asked) ? asked : await newNumber();
  parameters.set('order', number);
  history.replaceState(null, '', `?${parameters}`);
  const customer = customers.find(({ code }) => code === parameters.get('customer')) ?? customers[0];
  return { number, customer, reference: `Call about ${number}`, terms: 'EXW, 14 days net', lines: [] };
}

/** The order on this page. */
export const order = await openOrder();

export const savedOrder = () => savedOrders().find(({ number }) => number === order.number);

/** @param {Line[]} lines */
const summary = (lines) =>
  JSON.stringify(lines.map(({ sku, quantity, price, currency }) => [sku, quantity, price, currency]));

export const hasUnsavedChanges = () => summary(order.lines) !== summary(savedOrder()?.lines ?? []);

/** @param {Line[]} lines */
export function setLines(lines) {
  order.lines = lines;
  const others = unsavedOrders().filter(({ number }) => number !== order.number);
  sessionStorage.setItem(storageKey, JSON.stringify(hasUnsavedChanges() ? [...others, order] : others));
}

/**
 * The lines that the picker has handed back untouched. Freight is ours alone, but a line that has an id and
 * is unknown was in the catalogue once.
 *
 * @param {Answer} answer
 * @returns {Line[]}
 */
function linesLeftToUs({ unknownLines = [] }) {
  return unknownLines.map(({ line, reason }) => {
    const { sku, ...fields } = Object(line);
    const ours = { ...order.lines.find((own) => own.sku === sku), sku, ...fields };
    return {
      ...ours,
      awaitsPrice: undefined,
      unavailable: reason === 'unknown' && Boolean(ours.id ?? ours.erpId),
    };
  });
}

/**
 * Each answer of the picker's is the whole order. Lines that we had already keep their place.
 *
 * @param {Answer} answer
 */
export function takeLines(answer) {
  const skus = order.lines.map(({ sku }) => sku);
  const placeOf = (/** @type {Line} */ { sku }) => (skus.includes(sku) ? skus.indexOf(sku) : skus.length);
  setLines([...answer.lines, ...linesLeftToUs(answer)].toSorted((a, b) => placeOf(a) - placeOf(b)));
}

/**
 * For the picker's answer to our own lines. What is news in it is their catalogue prices, and whether they are still on
 * offer. A line whose quantity has been edited again since waits for the next answer.
 *
 * @param {Answer} answer
 */
export function takePrices(answer) {
  const answered = [...answer.lines, ...linesLeftToUs(answer)];
  setLines(
    order.lines.map((line) => {
      const theirs = answered.find(({ sku, quantity }) => sku === line.sku && quantity === line.quantity);
      if (!theirs) return line;
      const { price, currency } = line.priceSource === 'catalogue' ? theirs : line;
      return { ...line, price, currency, unavailable: theirs.unavailable, awaitsPrice: undefined };
    }),
  );
}

/** Whether another tab has saved this order since it was opened here. */
export const isStale = () => savedOrder()?.version !== order.version;

export function saveOrder() {
  const orders = savedOrders();
  const index = orders.findIndex(({ number }) => number === order.number);
  order.version = (orders[index]?.version ?? 0) + 1;
  localStorage.setItem(
    storageKey,
    JSON.stringify(index < 0 ? [...orders, order] : orders.with(index, order)),
  );
  setLines(order.lines);
}
