// The ERP's database, played by local storage.

/**
 * @typedef {{ sku: string, name: string, quantity: number, price: string | null, currency: string, meta?: unknown }} Line
 * @typedef {{ number: string, customer: string, reference: string, terms: string, currency: string, lines: Line[] }} Order
 */

/** @type {Order} */
const existingOrder = {
  number: 'SO-1042',
  customer: 'Harbour Street Hotel',
  reference: 'PO 7731',
  terms: 'FOB, 30 days net',
  currency: 'USD',
  lines: [
    {
      sku: 'OSL-CH-OAK-STD',
      name: 'Oslo chair, Oak, Standard',
      quantity: 24,
      price: '109.50',
      currency: 'USD',
      meta: { line: 10 },
    },
    {
      sku: 'ALB-AC-RUS-L',
      name: 'Alba armchair, Rust velvet, Large',
      quantity: 6,
      price: '511.00',
      currency: 'USD',
      meta: { line: 20 },
    },
    {
      sku: 'FREIGHT',
      name: 'Freight to port',
      quantity: 1,
      price: '380.00',
      currency: 'USD',
      meta: { line: 30 },
    },
  ],
};

/** @returns {Order[]} */
export function savedOrders() {
  return JSON.parse(localStorage.getItem('orders') ?? JSON.stringify([existingOrder]));
}

/** @returns {Order} */
export function newOrder() {
  const number = `SO-${1042 + savedOrders().length}`;
  return {
    number,
    customer: 'Linden Row Interiors',
    reference: 'By telephone',
    terms: 'EXW, 14 days net',
    currency: 'USD',
    lines: [],
  };
}

const saved = savedOrders().find(
  ({ number }) => number === new URLSearchParams(location.search).get('order'),
);

/** The order on this page. */
export const order = { ...(saved ?? newOrder()), isSaved: saved !== undefined };

export function saveOrder() {
  const orders = savedOrders();
  const index = orders.findIndex(({ number }) => number === order.number);
  order.isSaved = true;
  localStorage.setItem('orders', JSON.stringify(index < 0 ? [...orders, order] : orders.with(index, order)));
  history.replaceState(null, '', `?order=${order.number}`);
}

/** @param {Line[]} lines */
const summary = (lines) => JSON.stringify(lines.map(({ sku, quantity, price }) => [sku, quantity, price]));

export function hasUnsavedChanges() {
  return (
    summary(order.lines) !== summary(savedOrders().find(({ number }) => number === order.number)?.lines ?? [])
  );
}
