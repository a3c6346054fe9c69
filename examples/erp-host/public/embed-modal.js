// The loader as a modal. The order changes only when the user confirms.
import { showRequests } from './erp-requests.js';
import { getToken, loadVaria } from './load-varia.js';
import { showMessage, showOrder } from './order-view.js';
import { order, takeLines } from './orders.js';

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
  takeLines(selection.lines, selection.unknownLines);
  showOrder();
  showRequests();
}

/** @param {HTMLElement} place */
export function embedModal(place) {
  place.remove();
  document.getElementById('add')?.removeAttribute('hidden');
  document.getElementById('add')?.addEventListener('click', () => {
    pickProducts().catch(({ code, message }) => showMessage({ error: { code, message } }));
  });
}
