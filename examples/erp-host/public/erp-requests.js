// What two real ERPs would be sent, in the shapes of their documentation. Nothing is sent.
import { element, fill } from './elements.js';
import { order } from './orders.js';

/** @typedef {import('./orders.js').Line} Line */

const day = (/** @type {number} */ fromToday) =>
  new Date(Date.now() + fromToday * 86_400_000).toISOString().slice(0, 10);

/** Without a price, the ERP takes the one from its own list. */
const rateOf = (/** @type {Line} */ { price }) => (price === null ? undefined : Number(price));

/** ERPNext finds an item by its code. */
function erpNextBody() {
  return {
    customer: order.customer.name,
    company: 'Example Company',
    transaction_date: day(0),
    delivery_date: day(30),
    currency: order.lines[0]?.currency ?? order.customer.currency,
    po_no: order.reference,
    items: order.lines.map((line) => ({
      item_code: line.sku,
      qty: line.quantity,
      rate: rateOf(line),
      warehouse: 'Stores',
    })),
  };
}

/** Odoo needs its own number for each variant, which is Varia's ERP id. */
const hasOdooId = (/** @type {Line} */ { erpId }) => /^\d+$/.test(erpId ?? '');

function odooBody() {
  const lines = order.lines
    .filter(hasOdooId)
    .map((line) => [
      0,
      0,
      { product_id: Number(line.erpId), product_uom_qty: line.quantity, price_unit: rateOf(line) },
    ]);
  return {
    vals_list: [{ partner_id: order.customer.id, client_order_ref: order.reference, order_line: lines }],
  };
}

const problemsOf = (/** @type {Line} */ line) => [
  ...(hasOdooId(line) ? [] : ['has no ERP id, so Odoo’s request leaves it out']),
  ...(line.unavailable ? ['is no longer available to this customer'] : []),
  ...(line.currency === order.lines[0]?.currency
    ? []
    : [`is priced in ${line.currency}, and an order has one currency`]),
];

export function showRequests() {
  fill('erpnext', JSON.stringify(erpNextBody(), null, 2));
  fill('odoo', JSON.stringify(odooBody(), null, 2));
  const flags = order.lines.flatMap((line) =>
    problemsOf(line).map((problem) => `${line.sku} (${line.name}) ${problem}.`),
  );
  fill('flags', ...flags.map((flag) => element('li', {}, flag)));
  document.querySelector('dialog')?.showModal();
}

document.getElementById('confirm')?.addEventListener('click', showRequests);
