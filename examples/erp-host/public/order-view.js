// Draws the sales order.
import { element, fill } from './elements.js';
import { customers, hasUnsavedChanges, newOrder, order, savedOrders, saveOrder } from './orders.js';

/** @typedef {import('./orders.js').Line} Line */

const modes = /** @type {const} */ ([
  ['frame', 'Bare iframe'],
  ['inline', 'Loader with single sign-on'],
  ['modal', 'Modal'],
]);

export const [mode] =
  modes.find(([name]) => name === new URLSearchParams(location.search).get('mode')) ?? modes[0];

const edits = new EventTarget();

/** @param {() => void} listener Called when the lines have been edited on this side. */
export function whenEdited(listener) {
  edits.addEventListener('edit', listener);
}

/** @param {Line[]} lines */
function onEdit(lines) {
  order.lines = lines;
  showOrder();
  edits.dispatchEvent(new Event('edit'));
}

/** Prices are decimal strings. In whole cents, sums stay exact. */
function centsOf(/** @type {Line} */ { price, quantity }) {
  const [whole = '0', fraction = ''] = (price ?? '0').split('.');
  return (BigInt(whole + fraction.padEnd(6, '0')) * BigInt(quantity) + 5000n) / 10_000n;
}

const money = (/** @type {bigint} */ cents) =>
  `${(cents / 100n).toLocaleString('en')}.${String(cents % 100n).padStart(2, '0')}`;

/** @type {(line: Line, index: number) => HTMLElement} */
function lineRow(line, index) {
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
    element(
      'td',
      { className: 'number' },
      line.price === null ? '' : `${money(centsOf(line))} ${line.currency}`,
    ),
    element('td', {}, remove),
  );
}

/** @type {(name: string, value: string) => string} */
function addressWith(name, value) {
  const parameters = new URLSearchParams(location.search);
  parameters.set(name, value);
  return `?${parameters}`;
}

function customerChoice() {
  const choices = customers.map(
    ({ code, name }) => new Option(name, code ?? '', false, code === order.customer.code),
  );
  const select = element('select', { ariaLabel: 'Customer' }, ...choices);
  select.addEventListener('change', () => location.assign(addressWith('customer', select.value)));
  return select;
}

function showHeader() {
  const link = (/** @type {string} */ number, text = number) =>
    element(
      'a',
      { href: `?order=${number}&mode=${mode}`, ariaCurrent: number === order.number ? 'page' : null },
      text,
    );
  fill(
    'modes',
    ...modes.map(([name, text]) =>
      element('a', { href: addressWith('mode', name), ariaCurrent: name === mode ? 'page' : null }, text),
    ),
  );
  fill('orders', ...savedOrders().map(({ number }) => link(number)), link(newOrder().number, '+ New order'));
  fill('title', `Sales order ${order.number}`);
  fill('state', hasUnsavedChanges() ? 'Not saved' : order.isSaved ? 'Saved' : 'New');
  fill('customer', order.isSaved || order.lines.length > 0 ? order.customer.name : customerChoice());
  fill('reference', order.reference);
  fill('terms', order.terms);
}

function showTotal() {
  const currencies = new Set(
    order.lines.length > 0 ? order.lines.map(({ currency }) => currency) : [order.customer.currency],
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

export function showOrder() {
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
    fill('lines', ...order.lines.map((line, index) => lineRow(line, index)));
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

document.body.dataset.mode = mode;
showOrder();
