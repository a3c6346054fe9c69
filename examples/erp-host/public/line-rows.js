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
    inputMode: 'decimal',
    // This pretend ERP knows only that metres can be cut. It takes no thousands separators, so nothing has two readings.
    pattern:
      line.unit === 'm'
        ? String.raw`(?=.*[1-9])(\d{1,6}([.,]\d\d?)?|1000000)`
        : String.raw`[1-9]\d{0,5}|1000000`,
    title: line.unit === 'm' ? 'Such as 1200 or 37.5' : 'A whole number such as 1200',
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
    const quantity = Number(field.value.replace(',', '.'));
    // The new quantity may have reached another break, which only the picker knows.
    const edit = (/** @type {Line} */ own) => ({
      ...own,
      quantity,
      awaitsPrice: own.priceSource === 'catalogue',
    });
    onEdit(order.lines.map((each, place) => (place === index ? edit(each) : each)));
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
    element('td', { className: 'number rate' }),
    element('td', { className: 'number amount' }),
    element('td', {}, remove),
  );
}

/** Prices change without a redraw, since they come while the user may be typing the next quantity. */
function showPrices() {
  const [rates, amounts] = ['.rate', '.amount'].map((cell) => document.querySelectorAll(`#lines ${cell}`));
  for (const [index, line] of order.lines.entries()) {
    const isKnown = line.price !== null && !line.awaitsPrice;
    rates?.[index]?.replaceChildren(line.awaitsPrice ? '…' : (line.price ?? 'None'));
    amounts?.[index]?.replaceChildren(isKnown ? amountIn([line], line.currency) : '');
  }
}

let drawn = '';

export function forgetTyping() {
  typed.clear();
  drawn = '';
}

/** @param {(lines: Line[]) => void} onEdit */
export function showLines(onEdit) {
  const lines = JSON.stringify(
    order.lines.map(({ sku, name, quantity, unavailable }) => [sku, name, quantity, !unavailable]),
  );
  if (lines === drawn) return void setTimeout(showPrices);
  drawn = lines;
  for (const key of typed.keys()) if (!order.lines.map(keyOf).includes(key)) typed.delete(key);
  // Afterwards, so that the click or Tab that ended an edit lands first and its focus is kept.
  setTimeout(() => {
    const focused = document.activeElement?.closest('tbody') ? document.activeElement : null;
    fill('lines', ...order.lines.map((line, index) => lineRow(line, index, onEdit)));
    showPrices();
    const successor = focused && document.getElementById(focused.id);
    successor?.focus();
    // Otherwise what is typed next would be added to a quantity that the user had selected to replace.
    if (focused instanceof HTMLInputElement && successor instanceof HTMLInputElement)
      successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  });
}
