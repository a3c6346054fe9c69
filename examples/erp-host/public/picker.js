// All that this page does to embed Varia. The other scripts stand in for the rest of an ERP.
import { showMessage, showOrder } from './order-view.js';
import { order } from './orders.js';

const VARIA = 'https://varia.example.com';
const frame = document.getElementsByTagName('iframe')[0];

/** Gives the picker our lines. It hands `price` and `meta` back on each. */
function sendLines() {
  const data = order.lines.map(({ sku, name, quantity, price, meta }) => ({
    sku,
    name,
    quantity,
    price,
    meta,
  }));
  frame?.contentWindow?.postMessage({ type: 'setOrder', data }, VARIA);
}

/** @param {import('./orders.js').Line[]} lines */
function editLines(lines) {
  order.lines = lines;
  showOrder(editLines);
  sendLines();
}

window.addEventListener('message', ({ origin, source, data: message }) => {
  // Any page can post to this one. Only our own frame, showing Varia, is to be believed.
  if (origin !== VARIA || source !== frame?.contentWindow) return;
  showMessage(message);

  // A new, empty order says nothing, so that the picker can offer the draft that it has kept.
  if (message.type === 'pickerReady' && (order.isSaved || order.lines.length > 0)) sendLines();

  if (message.type === 'selectedOrder') {
    /** @type {import('./orders.js').Line[]} */
    const picked = message.data;
    /** @type {{ line: import('./orders.js').Line }[]} */
    const unknown = message.unknownLines ?? [];
    // Each message is the whole order, less the lines that are ours alone, such as freight.
    const ours = unknown.map(({ line }) => ({ ...line, currency: order.currency }));
    order.lines = [...picked, ...ours];
    showOrder(editLines);
  }
});

showOrder(editLines);
frame?.setAttribute('src', `${VARIA}/picker/?contextId=${encodeURIComponent(order.number)}`);
