// The loader as a modal. The order changes only when the user confirms.
import { element } from './elements.js';
import { confirmOrder, whenConfirming } from './erp-requests.js';
import { getToken, loadVaria } from './load-varia.js';
import { showMessage, showNotice, showOrder, whenEdited, whenPricesAreNeeded } from './order-view.js';
import { order, takeLines, takePrices } from './orders.js';

/** No picker is on the page, so one that nobody sees is asked for the lines' prices, and whether they are still on offer. */
async function checkLines() {
  if (order.lines.length === 0) return;
  const { mount } = await loadVaria();
  const place = document.body.appendChild(element('div', { hidden: true }));
  const picker = mount(place, { getToken, customer: order.customer.code, selection: order.lines });
  try {
    takePrices(await picker.getSelection());
    showOrder();
  } finally {
    picker.destroy();
    place.remove();
  }
}

const termsOf = (/** @type {import('./orders.js').Line} */ { price, unavailable }) =>
  `${price} ${!unavailable}`;

async function checkAndConfirm() {
  // A line that still waits for its price has shown the user none.
  const seen = new Map(
    order.lines.filter(({ awaitsPrice }) => !awaitsPrice).map((line) => [line.sku, termsOf(line)]),
  );
  await checkLines();
  const changed = order.lines.filter((line) => seen.has(line.sku) && seen.get(line.sku) !== termsOf(line));
  if (changed.length === 0) return confirmOrder();
  const skus = changed.map(({ sku }) => sku).join(', ');
  return showNotice(
    `The order was not confirmed. The catalogue has just changed ${skus}. Look at it, and confirm again.`,
  );
}

async function pickProducts() {
  const { open } = await loadVaria();
  const selection = await open({
    getToken,
    title: `Products for ${order.number}`,
    customer: order.customer.code,
    selection: order.lines,
    accent: '#2559a7',
  });
  showMessage(selection ?? 'Cancelled');
  if (!selection) return;
  takeLines(selection);
  showOrder();
  confirmOrder();
}

/** @param {HTMLElement} place */
export function embedModal(place) {
  place.remove();
  // One at a time, so that an older answer never comes after a newer one.
  let checked = Promise.resolve();
  /** @type {(step: () => Promise<void>, failure: string) => void} */
  const inTurn = (step, failure) => {
    checked = checked.then(step).catch(({ message }) => showNotice(`${failure} ${message}`));
  };
  const check = () => inTurn(checkLines, 'The lines could not be checked against the catalogue.');
  check();
  whenEdited(check);
  whenPricesAreNeeded(check);
  whenConfirming(() => inTurn(checkAndConfirm, 'The order was not confirmed.'));

  document.getElementById('add')?.removeAttribute('hidden');
  let isPicking = false;
  document.getElementById('add')?.addEventListener('click', () => {
    if (isPicking) return;
    isPicking = true;
    checked
      .then(pickProducts)
      .catch(({ message }) => showNotice(`The picker could not be opened. ${message}`))
      .finally(() => (isPicking = false));
  });
}
