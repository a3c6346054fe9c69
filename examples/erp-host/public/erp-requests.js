// What two real ERPs would be sent, in the shapes of their documentation. Nothing is sent, and neither has been run.
import { element, fill } from './elements.js';
import { save, showNotice } from './order-view.js';
import { order } from './orders.js';

/** @typedef {import('./orders.js').Line} Line */

const company = { name: 'Example Company', abbreviation: 'EC' };
/** Odoo takes an order's currency from its price list. These are the ids of ours. */
const odooPriceLists = new Map([
  ['USD', 1],
  ['EUR', 2],
  ['GBP', 3],
]);

/** The user's own date, which the Swedish locale writes as 2026-12-25. */
const day = (/** @type {number} */ fromToday) =>
  new Date(Date.now() + fromToday * 86_400_000).toLocaleDateString('sv');

/** An order has one currency: the customer's, unless no line is in it. */
function orderCurrency() {
  const currencies = order.lines.map(({ currency }) => currency);
  return currencies.includes(order.customer.currency)
    ? order.customer.currency
    : (currencies[0] ?? order.customer.currency);
}

const linesToSend = () =>
  order.lines.filter(({ currency, unavailable }) => currency === orderCurrency() && !unavailable);

/** Without a price, the ERP takes the one from its own list. */
const rateOf = (/** @type {Line} */ { price }) => (price === null ? undefined : Number(price));

/** A naming series gives ERPNext's items other codes than their SKUs, so Varia's lines go by the ERP id. The ERP's own have its code. */
const itemCodeOf = (/** @type {Line} */ { id, erpId, sku }) => erpId ?? (id ? null : sku);

function erpNextBody() {
  return {
    customer: order.customer.name,
    company: company.name,
    transaction_date: day(0),
    delivery_date: day(30),
    currency: orderCurrency(),
    po_no: order.reference,
    // Otherwise a pricing rule would replace the rates.
    ignore_pricing_rule: 1,
    items: linesToSend()
      .filter(itemCodeOf)
      .map((line) => ({
        item_code: itemCodeOf(line),
        description: `${line.sku} ${line.name}`,
        qty: line.quantity,
        rate: rateOf(line),
        // By itself, a rate of 0 is taken for no rate, and becomes the list price.
        discount_percentage: rateOf(line) === 0 ? 100 : undefined,
        warehouse: `Stores - ${company.abbreviation}`,
      })),
  };
}

/** Odoo needs its own number for each variant, which is Varia's ERP id. */
const hasOdooId = (/** @type {Line} */ { erpId }) => /^\d+$/.test(erpId ?? '');

function odooBody() {
  const lines = linesToSend()
    .filter(hasOdooId)
    .map((line) => [
      0,
      0,
      {
        product_id: Number(line.erpId),
        product_uom_qty: line.quantity,
        price_unit: rateOf(line),
        // Otherwise Odoo takes its price list's discount off our price.
        discount: line.price === null ? undefined : 0,
      },
    ]);
  const values = {
    partner_id: order.customer.id,
    pricelist_id: odooPriceLists.get(orderCurrency()),
    client_order_ref: order.reference,
    order_line: lines,
  };
  return { vals_list: [values] };
}

/** @param {Line} line */
function problemOf(line) {
  if (line.unavailable) return 'is no longer available to this customer, so both requests leave it out';
  if (line.currency !== orderCurrency())
    return `is priced in ${line.currency} and the order in ${orderCurrency()}, so both requests leave it out`;
  if (!itemCodeOf(line)) return 'has no ERP id, so both requests leave it out';
  return hasOdooId(line) ? null : 'has no ERP id, so Odoo’s request leaves it out';
}

/** Saves the order, and shows its requests. */
export function confirmOrder() {
  if (!save()) return;
  const hasPriceList = odooPriceLists.has(orderCurrency());
  fill('erpnext', JSON.stringify(erpNextBody(), null, 2));
  fill(
    'odoo',
    hasPriceList
      ? JSON.stringify(odooBody(), null, 2)
      : `Odoo needs a price list in ${orderCurrency()} first.`,
  );
  const flags = order.lines.flatMap((line) =>
    problemOf(line) ? `${line.sku} (${line.name}) ${problemOf(line)}.` : [],
  );
  fill('flags', ...flags.map((flag) => element('li', {}, flag)));
  document.querySelector('dialog')?.showModal();
}

let onConfirm = () =>
  showNotice('The order was not confirmed. The picker has to check its lines, and has not loaded.');

/** @param {() => void} listener Takes over the Confirm button, and calls `confirmOrder` once the order is complete. */
export function whenConfirming(listener) {
  onConfirm = listener;
}

// The second click of a double click must not confirm what the first has just warned of.
document.getElementById('confirm')?.addEventListener('click', ({ detail }) => detail > 1 || onConfirm());
