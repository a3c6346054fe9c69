// The loader, in the page, with single sign-on and in the ERP's own colour.
import { confirmOrder, whenConfirming } from './erp-requests.js';
import { getToken, loadVaria } from './load-varia.js';
import {
  noteUnfinishedInput,
  showMessage,
  showNotice,
  showOrder,
  whenEdited,
  whenSaved,
} from './order-view.js';
import { order, savedOrder, takeLines, takePrices } from './orders.js';
import { whenScanned } from './scanner.js';

/** @param {HTMLElement} place */
export async function embedInline(place) {
  const loader = await loadVaria().catch(({ message }) => {
    place.hidden = true;
    showNotice(`The picker could not be loaded. Reload this page to try again. ${message}`);
  });
  if (!loader) return;
  const picker = loader.mount(place, {
    getToken,
    contextId: order.number,
    customer: order.customer.code,
    // Without a selection, the picker can offer the draft that it has kept of a new order.
    selection: savedOrder() || order.lines.length > 0 ? order.lines : undefined,
    accent: '#2559a7',
  });

  picker.on('change', (change) => {
    showMessage({ change });
    if (change.reason === 'user') takeLines(change);
    else takePrices(change);
    showOrder();
  });
  picker.on('confirm', (confirm) => {
    showMessage({ confirm });
    takeLines(confirm);
    showOrder();
    confirmOrder();
  });
  picker.on('unfinished', ({ message }) => noteUnfinishedInput(message));
  picker.on('ready', () => noteUnfinishedInput(null));
  const showError = (/** @type {{ code: string, message: string }} */ { code, message }) =>
    showMessage({ error: { code, message } });
  picker.on('error', showError);
  whenEdited(() => void picker.setSelection(order.lines).catch(showError));
  // Otherwise the picker's Cancel would go back to the lines that it opened with.
  whenSaved(() => void picker.markSaved().catch(showError));
  // The picker first finishes what has been typed or scanned in it, and checks the lines against the catalogue.
  whenConfirming(() => {
    showNotice('');
    picker.confirm().catch(({ message }) => showNotice(`The order was not confirmed. ${message}`));
  });
  whenScanned((code) => void picker.scan(code).catch(showError));
  // The lines that it opens with cause no change, so it is asked for their prices, and whether they are still on offer.
  picker.getSelection().then(takePrices).then(showOrder, showError);
}
