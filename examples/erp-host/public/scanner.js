// A frame hears no key while the focus is on the page around it, so the page has to catch those scans itself.
import { element } from './elements.js';

/** A scanner types faster than this, and a person does not. */
export const PAUSE_MS = 100;

/** Whoever scans is looking at the goods, so a scan that reached no picker stays listed until it is dismissed. */
function listAsMissed(/** @type {string} */ barcode) {
  const dismiss = element('button', { type: 'button', ariaLabel: `Dismiss ${barcode}` }, 'Dismiss');
  const item = element(
    'li',
    {},
    `${barcode} was not added. Scan it again once the picker is open. `,
    dismiss,
  );
  dismiss.addEventListener('click', () => item.remove());
  document.getElementById('missed')?.append(item);
}

let onScan = listAsMissed;

/** @param {(barcode: string) => void} listener Takes the scans from now on. */
export function whenScanned(listener) {
  onScan = listener;
}

let [code, lastAt, before] = ['', 0, ''];
addEventListener(
  'keydown',
  (event) => {
    const { key, target, timeStamp } = event;
    // The picker's own modal catches its own.
    if (key === 'Shift' || (target instanceof Element && target.closest('dialog:has(iframe)'))) return;
    const field = target instanceof HTMLInputElement || target instanceof HTMLSelectElement ? target : null;
    if (timeStamp - lastAt > PAUSE_MS) code = '';
    if (code === '') before = field?.value ?? '';
    lastAt = timeStamp;
    // Up to seven digits in a field may be a quantity that was typed quickly.
    if (key === 'Enter' && code.length > 3 && !(field && /^\d{1,7}$/.test(code))) {
      event.preventDefault();
      // The field gets back what it held, and that counts before the scan does.
      if (field) field.value = before;
      for (const type of ['input', 'change']) field?.dispatchEvent(new Event(type, { bubbles: true }));
      onScan(code);
    }
    code = key.length === 1 ? code + key : '';
  },
  true,
);
