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

/** A wireless scanner can stall for this long in the middle of a code. */
const STALL_MS = 2000;
/** No person keeps up this pace from one key to the next. */
const SCANNER_PACE_MS = 25;

/** @typedef {{ text: string, from: number, to: number, before: string }} Burst Keys without a pause, and what the field held before them. */

let bursts = /** @type {Burst[]} */ ([]);

const textOf = (/** @type {Burst[]} */ some) => some.map(({ text }) => text).join('');

function isGtin(/** @type {string} */ code) {
  const weighted = code
    .split('')
    .toReversed()
    .map((digit, place) => Number(digit) * (place % 2 ? 3 : 1));
  return /^(\d{8}|\d{12,14})$/.test(code) && weighted.reduce((sum, each) => sum + each) % 10 === 0;
}

/** Whatever could be a quantity is one, however quickly it was typed. */
const couldBeQuantity = (/** @type {string} */ text) => /^\d{1,7}$|^\d*[.,][\d.,]*$/.test(text);

const isScannersPace = (/** @type {Burst} */ { text, from, to }) =>
  text.length >= 2 && (to - from) / (text.length - 1) <= SCANNER_PACE_MS;

/** The bursts of the scan that has just ended, if it was one. */
function scanned(/** @type {boolean} */ isInField, /** @type {number} */ now) {
  const endings = bursts.map((_, start) => bursts.slice(start));
  const gtin = endings.find((some) => isGtin(textOf(some)));
  if (gtin) return gtin;
  const last = bursts.at(-1);
  if (!last || now - last.to > PAUSE_MS) return [];
  const stalled = endings.find((some) => some.slice(0, -1).every(isScannersPace)) ?? [];
  const code = textOf(stalled);
  return code.length > 3 && !(isInField && couldBeQuantity(code)) ? stalled : [];
}

addEventListener(
  'keydown',
  (event) => {
    const { key, target, timeStamp: now } = event;
    // The picker's own modal catches its own.
    if (key === 'Shift' || (target instanceof Element && target.closest('dialog:has(iframe)'))) return;
    const field = target instanceof HTMLInputElement || target instanceof HTMLSelectElement ? target : null;
    if (now - (bursts.at(-1)?.to ?? 0) > STALL_MS) bursts = [];
    const last = bursts.at(-1);
    if (key.length === 1) {
      if (last && now - last.to <= PAUSE_MS) Object.assign(last, { text: last.text + key, to: now });
      else bursts.push({ text: key, from: now, to: now, before: field?.value ?? '' });
      return;
    }
    const scan = key === 'Enter' || key === 'Tab' ? scanned(field !== null, now) : [];
    bursts = [];
    if (!scan[0]) return;
    event.preventDefault();
    // The field gets back what it held, and that counts before the scan does.
    if (field) field.value = scan[0].before;
    for (const type of ['input', 'change']) field?.dispatchEvent(new Event(type, { bubbles: true }));
    onScan(textOf(scan));
  },
  true,
);
addEventListener('pointerdown', () => (bursts = []), true);
