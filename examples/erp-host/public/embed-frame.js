// A bare iframe and a listener. The user logs in inside the frame.
import { showMessage, showOrder, whenEdited } from './order-view.js';
import { order, takeLines } from './orders.js';
import { varia } from './settings.js';

/** @param {HTMLElement} place */
export function embedFrame(place) {
  const frame = document.createElement('iframe');
  frame.title = 'Varia picker';

  // The picker hands `price` and `meta` back on each line.
  const sendLines = () => frame.contentWindow?.postMessage({ type: 'setOrder', data: order.lines }, varia);
  whenEdited(sendLines);

  window.addEventListener('message', ({ origin, source, data: message }) => {
    // Any page can post to this one. Only our own frame, showing Varia, is to be believed.
    if (origin !== varia || source !== frame.contentWindow) return;
    showMessage(message);

    // A new, empty order says nothing, so that the picker can offer the draft that it has kept.
    if (message.type === 'pickerReady' && (order.isSaved || order.lines.length > 0)) sendLines();

    if (message.type === 'selectedOrder') {
      takeLines(message.data, message.unknownLines);
      showOrder();
    }
  });

  frame.src = `${varia}/picker/?${new URLSearchParams({ contextId: order.number, customer: order.customer.code ?? '' })}`;
  place.append(frame);
}
