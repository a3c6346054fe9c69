/** A frame that is out of sight is never painted. */
const UNPAINTED_MS = 200;

const waiting: (() => void)[] = [];

/** Comes before anything that reads or replaces a list on behalf of the user or the host. */
export function applyWaitingEdits(): void {
  while (waiting.length > 0) waiting.shift()?.();
}

/** Or before the next act of the user or the host, if that is sooner. */
export function applyAfterPaint(edit: () => void): void {
  waiting.push(edit);
  for (const type of ['pointerdown', 'keydown', 'click', 'pagehide'])
    window.addEventListener(type, applyWaitingEdits, { capture: true, once: true });
  const timer = setTimeout(applyWaitingEdits, UNPAINTED_MS);
  requestAnimationFrame(() => (clearTimeout(timer), setTimeout(applyWaitingEdits, 20)));
}
