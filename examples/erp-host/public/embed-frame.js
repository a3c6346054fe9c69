// A bare iframe and a listener. The user logs in inside the frame.
import { confirmOrder, whenConfirming } from './erp-requests.js';
import { whenVariaIsUp } from './load-varia.js';
import { noteUnfinishedInput, showMessage, showNotice, showOrder, whenEdited } from './order-view.js';
import { order, savedOrder, takeLines, takePrices } from './orders.js';
import { whenScanned } from './scanner.js';
import { varia } from './settings.js';

/** @param {HTMLElement} place */
export async function embedFrame(place) {
  const frame = document.createElement('iframe');
  frame.title = 'Varia picker';

  // With the number of its messages that we have seen, the picker keeps a tick that crosses ours on the way.
  let seen = 0;
  const sendLines = () =>
    frame.contentWindow?.postMessage({ type: 'setOrder', data: order.lines, seen }, varia);
  whenEdited(sendLines);

  // The picker first finishes what has been typed or scanned in it, and checks the lines against the catalogue.
  const askForCheck = () => frame.contentWindow?.postMessage({ type: 'checkOrder' }, varia);
  let isConfirming = false;
  whenConfirming(() => {
    isConfirming = true;
    showNotice('The picker is checking the lines…');
    askForCheck();
  });

  window.addEventListener('message', ({ origin, source, data: message }) => {
    // Any page can post to this one. Only our own frame, showing Varia, is to be believed.
    if (origin !== varia || source !== frame.contentWindow) return;
    showMessage(message);

    if (message.type === 'pickerReady') {
      seen = 0;
      noteUnfinishedInput(null);
      whenScanned((code) => frame.contentWindow?.postMessage({ type: 'scan', code }, varia));
    }
    // A new, empty order says nothing, so that the picker can offer the draft that it has kept.
    if (message.type === 'pickerReady' && (savedOrder() || order.lines.length > 0)) sendLines();
    // A Confirm that came before the picker was ready is asked again.
    if (message.type === 'pickerReady' && isConfirming) askForCheck();

    if (message.type === 'pickerUnfinished') noteUnfinishedInput(message.message);
    if (message.type === 'orderChecked' && isConfirming) {
      isConfirming = false;
      if (message.problem) showNotice(`The order was not confirmed. ${message.problem.message}`);
      else confirmOrder();
    }

    if (message.type === 'selectedOrder') {
      seen += 1;
      const answer = { lines: message.data, unknownLines: message.unknownLines };
      if (message.reason === 'user') takeLines(answer);
      else takePrices(answer);
      showOrder();
    }
  });

  await whenVariaIsUp();
  frame.src = `${varia}/picker/?${new URLSearchParams({ contextId: order.number, customer: order.customer.code ?? '' })}`;
  place.append(frame);
}
