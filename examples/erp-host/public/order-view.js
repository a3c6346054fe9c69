// Draws the sales order, and saves it.
import { element, fill } from './elements.js';
import { forgetTyping, hasTyping, showLines } from './line-rows.js';
import { amountIn } from './money.js';
import {
  customers,
  hasUnsavedChanges,
  isStale,
  order,
  savedOrder,
  savedOrders,
  saveOrder,
  setLines,
  unsavedOrders,
} from './orders.js';
import { PAUSE_MS } from './scanner.js';

const modes = /** @type {const} */ ([
  ['frame', 'Bare iframe'],
  ['inline', 'Loader with single sign-on'],
  ['modal', 'Modal'],
]);

export const [mode] =
  modes.find(([name]) => name === new URLSearchParams(location.search).get('mode')) ?? modes[0];

const events = new EventTarget();

/** @param {() => void} listener Called when the lines have been edited on this side. */
export const whenEdited = (listener) => events.addEventListener('edit', listener);

/** @param {() => void} listener */
export const whenSaved = (listener) => events.addEventListener('save', listener);

/** @param {() => void} listener Called when Save has to wait for the picker's prices. */
export const whenPricesAreNeeded = (listener) => events.addEventListener('prices', listener);

/** @param {import('./orders.js').Line[]} lines */
function onEdit(lines) {
  setLines(lines);
  showOrder();
  events.dispatchEvent(new Event('edit'));
}

/** @type {(name: string, value: string) => string} */
function addressWith(name, value) {
  const parameters = new URLSearchParams(location.search);
  parameters.set(name, value);
  return `?${parameters}`;
}

/** Unsaved orders stay with the tab, so going to another page of the ERP loses nothing. */
let isStayingInErp = false;

function customerChoice() {
  const choices = customers.map(
    ({ code, name }) => new Option(name, code ?? '', false, code === order.customer.code),
  );
  const select = element('select', { ariaLabel: 'Customer', autocomplete: 'off' }, ...choices);
  let timer = 0;
  // The letters of a scan choose customers too, until the scan has ended and the choice is put back.
  select.addEventListener('change', () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      if (select.value === (order.customer.code ?? '')) return;
      isStayingInErp = true;
      location.replace(addressWith('customer', select.value));
    }, 5 * PAUSE_MS);
  });
  return select;
}

function showNavigation() {
  /** @type {(href: string, text: string, isCurrent?: boolean) => HTMLElement} */
  const link = (href, text, isCurrent) =>
    element(
      'a',
      {
        href,
        ariaCurrent: isCurrent ? 'page' : null,
        onclick: ({ ctrlKey, metaKey }) => void (isStayingInErp = !ctrlKey && !metaKey),
      },
      text,
    );
  const unsaved = unsavedOrders().map(({ number }) => number);
  const numbers = new Set([...savedOrders().map(({ number }) => number), ...unsaved].toSorted());
  const orderLink = (/** @type {string} */ number) =>
    link(
      `?order=${number}&mode=${mode}`,
      unsaved.includes(number) ? `${number} (unsaved)` : number,
      number === order.number,
    );
  fill('modes', ...modes.map(([name, text]) => link(addressWith('mode', name), text, name === mode)));
  fill('orders', ...[...numbers].map(orderLink), link(`?mode=${mode}`, '+ New order'));
}

function showState() {
  const isChanged = hasUnsavedChanges() || hasTyping();
  fill('state', isChanged ? 'Not saved' : savedOrder() ? 'Saved' : 'New');
  document.getElementById('revert')?.toggleAttribute('hidden', !isChanged);
}

const awaitsPrices = () => order.lines.some(({ awaitsPrice }) => awaitsPrice);

/** Save has been pressed, and goes ahead once the picker has priced the lines. */
let isSaveWaiting = false;

/** What the picker says that it still holds, such as a quantity that it has asked about. */
let unfinishedInput = /** @type {string | null} */ (null);

/** @param {string | null} message */
export function noteUnfinishedInput(message) {
  unfinishedInput = message;
}

export function showOrder() {
  const { number, customer, reference, terms, lines } = order;
  const currencies = new Set(lines.length > 0 ? lines.map(({ currency }) => currency) : [customer.currency]);
  const total = [...currencies].map((currency) => amountIn(lines, currency)).join(' + ');
  showNavigation();
  showState();
  fill('title', `Sales order ${number}`);
  fill('customer', savedOrder() || lines.length > 0 ? customer.name : customerChoice());
  fill('reference', reference);
  fill('terms', terms);
  fill(
    'total',
    total,
    lines.some(({ price, awaitsPrice }) => price === null || awaitsPrice) ? ' (incomplete)' : '',
  );
  showLines(onEdit);
  if (isSaveWaiting && !awaitsPrices()) save();
}

/** @param {unknown} message */
export function showMessage(message) {
  fill('message', JSON.stringify(message, null, 2));
}

/** @param {string} text What the user has to know. An empty text takes the notice away. */
export const showNotice = (text) => fill('notice', text);

/** Saves the order, unless a quantity or a price is in doubt, or the user would rather keep another tab's version. */
export function save() {
  isSaveWaiting = false;
  showNotice('');
  if (![...document.querySelectorAll('input')].every((field) => field.reportValidity())) return false;
  if (unfinishedInput !== null) {
    showNotice(`The order was not saved. ${unfinishedInput}`);
    return false;
  }
  if (awaitsPrices()) {
    isSaveWaiting = true;
    showNotice('The order will be saved once the picker has priced the new quantities.');
    events.dispatchEvent(new Event('prices'));
    return false;
  }
  if (isStale() && !confirm(`${order.number} has been saved in another tab. Replace that with this?`))
    return false;
  saveOrder();
  showOrder();
  events.dispatchEvent(new Event('save'));
  return true;
}

function revert() {
  if (!confirm('Drop the changes that are not saved?')) return;
  forgetTyping();
  isSaveWaiting = false;
  const saved = savedOrder();
  order.version = saved?.version;
  if (!saved || saved.customer.code === order.customer.code) return onEdit(saved?.lines ?? []);
  // Another tab has saved this order for another customer, for whom the picker has to be opened anew.
  setLines(saved.lines);
  isStayingInErp = true;
  location.reload();
}

document.getElementById('save')?.addEventListener('click', save);
document.getElementById('revert')?.addEventListener('click', revert);
document.getElementById('lines')?.addEventListener('input', showState);
addEventListener('storage', () => (showNavigation(), showState()));
// A page that Back brings out of the browser's memory knows nothing of what has been saved since.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
// The browser cannot tell a reload, which keeps unsaved orders, from closing the tab, which does not.
addEventListener('beforeunload', (event) => {
  if (hasTyping() || (!isStayingInErp && unsavedOrders().length > 0)) event.preventDefault();
  isStayingInErp = false;
});

document.body.dataset.mode = mode;
showOrder();
