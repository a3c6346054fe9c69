// A frame hears no key while the focus is on the page around it, so the page has to catch those scans itself.

/** A scanner types faster than this, and a person does not. */
const PAUSE_MS = 100;

/** @param {(barcode: string) => void} listener */
export function whenScanned(listener) {
  let [code, lastAt, before] = ['', 0, ''];
  addEventListener(
    'keydown',
    (event) => {
      const { key, target, timeStamp } = event;
      // The picker's own modal catches its own.
      if (key === 'Shift' || (target instanceof Element && target.closest('dialog:has(iframe)'))) return;
      const field = target instanceof HTMLInputElement ? target : null;
      if (timeStamp - lastAt > PAUSE_MS) code = '';
      if (code === '') before = field?.value ?? '';
      lastAt = timeStamp;
      // Up to seven digits in a field may be a quantity that was typed quickly.
      if (key === 'Enter' && code.length > 3 && !(field && /^\d{1,7}$/.test(code))) {
        event.preventDefault();
        if (field) field.value = before;
        field?.dispatchEvent(new Event('input', { bubbles: true }));
        listener(code);
      }
      code = key.length === 1 ? code + key : '';
    },
    true,
  );
}
