// The loader as a modal. The order changes only when the user confirms.
import { confirmOrder } from './erp-requests.js';
import { getToken, loadVaria } from './load-varia.js';
import { showMessage, showNotice, showOrder } from './order-view.js';
import { markUnavailable, order, takeLines } from './orders.js';

/** No picker is on the page, so one that nobody sees is asked which of the order's lines are still on offer. */
async function checkLines(/** @type {HTMLElement} */ place) {
  const { mount } = await loadVaria();
  const picker = mount(place, { getToken, customer: order.customer.code, selection: order.lines });
  markUnavailable(await picker.getSelection().finally(() => picker.destroy()));
  showOrder();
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
  place.hidden = true;
  const checked = (order.lines.length > 0 ? checkLines(place) : Promise.resolve())
    .catch(({ message }) => showNotice(`The lines could not be checked against the catalogue. ${message}`))
    .finally(() => place.remove());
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
