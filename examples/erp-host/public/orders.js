// The ERP's database, played by local storage.
import { isDemo } from './settings.js';

/**
 * @typedef {{ sku: string, erpId?: string | null, name: string, quantity: number, price: string | null, currency: string, meta?: unknown, unavailable?: boolean }} Line
 * @typedef {{ id: number, code: string | null, name: string, currency: string }} Customer
 * @typedef {{ number: string, customer: Customer, reference: string, terms: string, lines: Line[] }} Order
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
export function savedOrders() {
  return JSON.parse(localStorage.getItem(storageKey) ?? JSON.stringify(isDemo ? [demoOrder] : []));
}

/** @returns {Order} */
export function newOrder() {
  const number = `SO-${1042 + savedOrders().length}`;
  const customer = customers.find(({ code }) => code === parameters.get('customer')) ?? customers[0];
  return { number, customer, reference: `Call about ${number}`, terms: 'EXW, 14 days net', lines: [] };
}

const saved = savedOrders().find(({ number }) => number === parameters.get('order'));

/** The order on this page. */
export const order = { ...(saved ?? newOrder()), isSaved: saved !== undefined };

/**
 * Each answer of the picker's is the whole order, with the lines that are ours alone, such as freight, apart.
 * Lines that we had already keep their place.
 *
 * @param {Line[]} picked
 * @param {{ line: unknown }[]} [unknownLines]
 */
export function takeLines(picked, unknownLines = []) {
  const returned = unknownLines.map(({ line }) => JSON.stringify(line));
  const ours = order.lines.filter((line) => returned.includes(JSON.stringify(line)));
  const skus = order.lines.map(({ sku }) => sku);
  const placeOf = (/** @type {Line} */ { sku }) => (skus.includes(sku) ? skus.indexOf(sku) : skus.length);
  order.lines = [...picked, ...ours].toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function saveOrder() {
  const orders = savedOrders();
  const index = orders.findIndex(({ number }) => number === order.number);
  order.isSaved = true;
  localStorage.setItem(
    storageKey,
    JSON.stringify(index < 0 ? [...orders, order] : orders.with(index, order)),
  );
  parameters.set('order', order.number);
  history.replaceState(null, '', `?${parameters}`);
}

/** @param {Line[]} lines */
const summary = (lines) => JSON.stringify(lines.map(({ sku, quantity, price }) => [sku, quantity, price]));

export function hasUnsavedChanges() {
  return (
    summary(order.lines) !== summary(savedOrders().find(({ number }) => number === order.number)?.lines ?? [])
  );
}
