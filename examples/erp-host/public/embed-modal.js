// The loader as a modal. The order changes only when the user confirms.
import { confirmOrder } from './erp-requests.js';
import { getToken, loadVaria } from './load-varia.js';
import { showMessage, showNotice, showOrder } from './order-view.js';
import { order, takeLines } from './orders.js';
import { whenScanned } from './scanner.js';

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
  document.getElementById('add')?.removeAttribute('hidden');
  let isPicking = false;
  document.getElementById('add')?.addEventListener('click', () => {
    if (isPicking) return;
    isPicking = true;
    pickProducts()
      .catch(({ message }) => showNotice(`The picker could not be opened. ${message}`))
      .finally(() => (isPicking = false));
  });
  whenScanned((code) => showNotice(`${code} was not added. Press “Pick products…”, and scan it again.`));
}
