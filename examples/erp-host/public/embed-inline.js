// The loader, in the page, with single sign-on and in the ERP's own colour.
import { showRequests } from './erp-requests.js';
import { getToken, loadVaria } from './load-varia.js';
import { showMessage, showOrder, whenEdited } from './order-view.js';
import { order, takeLines } from './orders.js';

/** @param {HTMLElement} place */
export async function embedInline(place) {
  const { mount } = await loadVaria();
  const picker = mount(place, {
    getToken,
    contextId: order.number,
    customer: order.customer.code,
    // Without a selection, the picker can offer the draft that it has kept of a new order.
    selection: order.isSaved ? order.lines : undefined,
    accent: '#2559a7',
  });

  picker.on('change', (change) => {
    showMessage({ change });
    takeLines(change.lines, change.unknownLines);
    showOrder();
  });
  picker.on('confirm', (confirm) => {
    showMessage({ confirm });
    takeLines(confirm.lines, confirm.unknownLines);
    showRequests();
  });
  const showError = (/** @type {{ code: string, message: string }} */ { code, message }) =>
    showMessage({ error: { code, message } });
  picker.on('error', showError);
  whenEdited(() => void picker.setSelection(order.lines).catch(showError));
}
