// Draws the sales order. Names come from a catalogue, so they are set as text and never as HTML.
import { hasUnsavedChanges, newOrder, order, savedOrders, saveOrder } from './orders.js';

/**
 * @typedef {import('./orders.js').Line} Line
 * @typedef {(lines: Line[]) => void} OnEdit
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const created = document.createElement(tag);
  Object.assign(created, properties);
  created.append(...children);
  return created;
}

/** @type {(id: string, ...content: (Node | string)[]) => void} */
const fill = (id, ...content) => document.getElementById(id)?.replaceChildren(...content);

/** Prices are decimal strings. In whole cents, sums stay exact. */
function centsOf(/** @type {Line} */ { price, quantity }) {
  const [whole = '0', fraction = ''] = (price ?? '0').split('.');
  return (BigInt(whole + fraction.padEnd(6, '0')) * BigInt(quantity) + 5000n) / 10_000n;
}

const money = (/** @type {bigint} */ cents) =>
  `${(cents / 100n).toLocaleString('en')}.${String(cents % 100n).padStart(2, '0')}`;

/** @type {(line: Line, index: number, onEdit: OnEdit) => HTMLElement} */
function lineRow(line, index, onEdit) {
  const quantity = element('input', {
    id: `quantity-${index}`,
    type: 'number',
    min: '1',
    max: '1000000',
    required: true,
    ariaLabel: `Quantity ${line.sku}`,
  });
  quantity.value = String(line.quantity);
  quantity.addEventListener('change', () => {
    if (quantity.reportValidity())
      onEdit(order.lines.with(index, { ...line, quantity: quantity.valueAsNumber }));
  });
  const remove = element(
    'button',
    { id: `remove-${index}`, type: 'button', ariaLabel: `Remove ${line.sku}` },
    '×',
  );
  remove.addEventListener('click', () => onEdit(order.lines.toSpliced(index, 1)));
  return element(
    'tr',
    {},
    element('td', {}, line.name, element('small', {}, line.sku)),
    element('td', { className: 'number' }, quantity),
    element('td', { className: 'number' }, line.price ?? 'None'),
    element('td', { className: 'number' }, line.price === null ? '' : money(centsOf(line))),
    element('td', {}, remove),
  );
}

function showHeader() {
  const link = (/** @type {string} */ number, text = number) =>
    element('a', { href: `?order=${number}`, ariaCurrent: number === order.number ? 'page' : null }, text);
  fill('orders', ...savedOrders().map(({ number }) => link(number)), link(newOrder().number, '+ New order'));
  fill('title', `Sales order ${order.number}`);
  fill('state', hasUnsavedChanges() ? 'Not saved' : order.isSaved ? 'Saved' : 'New');
  fill('customer', order.customer);
  fill('reference', order.reference);
  fill('terms', order.terms);
}

function showTotal() {
  const currencies = new Set(
    order.lines.length > 0 ? order.lines.map(({ currency }) => currency) : [order.currency],
  );
  const totals = [...currencies].map((currency) => {
    const cents = order.lines
      .filter((line) => line.currency === currency)
      .reduce((sum, line) => sum + centsOf(line), 0n);
    return `${money(cents)} ${currency}`;
  });
  fill('total', totals.join(' + '), order.lines.some(({ price }) => price === null) ? ' (incomplete)' : '');
}

let drawn = '';

/** @param {OnEdit} onEdit Called with the new lines when they are edited on this side. */
export function showOrder(onEdit) {
  showHeader();
  showTotal();
  // The picker's answer to an edit made here changes nothing, and must not interrupt the next one.
  const lines = JSON.stringify(
    order.lines.map(({ sku, name, quantity, price }) => [sku, name, quantity, price]),
  );
  if (lines === drawn) return;
  drawn = lines;
  // Afterwards, so that the click or Tab that ended an edit lands first and its focus is kept.
  setTimeout(() => {
    const focused = document.activeElement?.id;
    fill('lines', ...order.lines.map((line, index) => lineRow(line, index, onEdit)));
    if (focused) document.getElementById(focused)?.focus();
  });
}

/** @param {unknown} message */
export function showMessage(message) {
  fill('message', JSON.stringify(message, null, 2));
}

document.getElementById('save')?.addEventListener('click', () => {
  saveOrder();
  showHeader();
});
