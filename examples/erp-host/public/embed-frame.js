// A bare iframe and a listener. The user logs in inside the frame.
import { whenVariaIsUp } from './load-varia.js';
import { showMessage, showOrder, whenEdited } from './order-view.js';
import { markUnavailable, order, savedOrder, takeLines } from './orders.js';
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

  window.addEventListener('message', ({ origin, source, data: message }) => {
    // Any page can post to this one. Only our own frame, showing Varia, is to be believed.
    if (origin !== varia || source !== frame.contentWindow) return;
    showMessage(message);

    if (message.type === 'pickerReady') {
      seen = 0;
      whenScanned((code) => frame.contentWindow?.postMessage({ type: 'scan', code }, varia));
    }
    // A new, empty order says nothing, so that the picker can offer the draft that it has kept.
    if (message.type === 'pickerReady' && (savedOrder() || order.lines.length > 0)) sendLines();

    if (message.type === 'selectedOrder') {
      seen += 1;
      const answer = { lines: message.data, unknownLines: message.unknownLines };
      if (message.reason === 'user') takeLines(answer);
      else markUnavailable(answer);
      showOrder();
    }
  });

  await whenVariaIsUp();
  frame.src = `${varia}/picker/?${new URLSearchParams({ contextId: order.number, customer: order.customer.code ?? '' })}`;
  place.append(frame);
}
