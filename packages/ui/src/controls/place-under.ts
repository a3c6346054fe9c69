const MARGIN = 8;
const ENOUGH_ROOM = 200;

/** Keeps a panel in the top layer under its anchor, or above it near the foot of the window, until `signal` ends. */
export function keepUnder(anchor: HTMLElement, panel: HTMLElement, signal: AbortSignal): void {
  function place() {
    const { left, top, bottom, width } = anchor.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const isAbove = clientHeight - bottom < ENOUGH_ROOM && top > clientHeight - bottom;
    panel.style.setProperty('--anchor-width', `${width}px`);
    panel.style.setProperty('--room', `${(isAbove ? top : clientHeight - bottom) - 4 - MARGIN}px`);
    panel.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - panel.offsetWidth - MARGIN))}px`;
    panel.style.top = isAbove ? 'auto' : `${bottom + 4}px`;
    panel.style.bottom = isAbove ? `${clientHeight - top + 4}px` : 'auto';
  }
  place();
  for (const type of ['scroll', 'resize']) window.addEventListener(type, place, { signal, capture: true });
}
