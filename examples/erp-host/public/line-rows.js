// Draws the order's lines.
import { element, fill } from './elements.js';
import { amountIn } from './money.js';
import { order } from './orders.js';

/** @typedef {import('./orders.js').Line} Line */

/** What stands in a quantity field and is not the line's quantity yet. It outlasts a redraw of the same line. */
const typed = /** @type {Map<string, string>} */ (new Map());
const keyOf = (/** @type {Line} */ { sku, quantity }) => `${quantity} ${sku}`;

export const hasTyping = () => order.lines.some((line) => typed.has(keyOf(line)));

/** @type {(line: Line, index: number, onEdit: (lines: Line[]) => void) => HTMLElement} */
function quantityField(line, index, onEdit) {
  const field = element('input', {
    id: `quantity-${index}`,
    type: 'number',
    // This pretend ERP knows only that metres can be cut.
    ...(line.unit === 'm' ? { min: '0.01', step: '0.01' } : { min: '1' }),
    max: '1000000',
    required: true,
    // Otherwise Back would fill in what was typed at this place on an earlier visit.
    autocomplete: 'off',
    ariaLabel: `Quantity ${line.sku}`,
    value: typed.get(keyOf(line)) ?? String(line.quantity),
  });
  field.addEventListener('input', () => {
    if (field.value === String(line.quantity)) typed.delete(keyOf(line));
    else typed.set(keyOf(line), field.value);
  });
  field.addEventListener('change', () => {
    if (!field.validity.valid || !typed.has(keyOf(line))) return;
    typed.delete(keyOf(line));
    onEdit(
      order.lines.map((each, place) => (place === index ? { ...each, quantity: field.valueAsNumber } : each)),
    );
  });
  return field;
}

/** @type {(line: Line, index: number, onEdit: (lines: Line[]) => void) => HTMLElement} */
function lineRow(line, index, onEdit) {
  const remove = element(
    'button',
    { id: `remove-${index}`, type: 'button', ariaLabel: `Remove ${line.sku}` },
    '×',
  );
  // The second click of a double click would land on the next line, which has moved up.
  remove.addEventListener('click', ({ detail }) => detail > 1 || onEdit(order.lines.toSpliced(index, 1)));
  const warning = line.unavailable ? [element('small', { className: 'warning' }, 'No longer available')] : [];
  return element(
    'tr',
    {},
    element('td', {}, line.name, element('small', {}, line.sku), ...warning),
    element('td', { className: 'number' }, quantityField(line, index, onEdit)),
    element('td', { className: 'number' }, line.price ?? 'None'),
    element('td', { className: 'number' }, line.price === null ? '' : amountIn([line], line.currency)),
    element('td', {}, remove),
  );
}

let drawn = '';

export function forgetTyping() {
  typed.clear();
  drawn = '';
}

/** @param {(lines: Line[]) => void} onEdit */
export function showLines(onEdit) {
  // The picker's answer to an edit made here changes nothing, and must not interrupt the next one.
  const lines = JSON.stringify(
    order.lines.map(({ sku, name, quantity, price, currency, unavailable }) => [
      sku,
      name,
      quantity,
      price,
      currency,
      !unavailable,
    ]),
  );
  if (lines === drawn) return;
  drawn = lines;
  for (const key of typed.keys()) if (!order.lines.map(keyOf).includes(key)) typed.delete(key);
  // Afterwards, so that the click or Tab that ended an edit lands first and its focus is kept.
  setTimeout(() => {
    const focused = document.activeElement?.closest('tbody') && document.activeElement.id;
    fill('lines', ...order.lines.map((line, index) => lineRow(line, index, onEdit)));
    if (focused) document.getElementById(focused)?.focus();
  });
}
