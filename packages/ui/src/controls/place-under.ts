import { autoUpdate, computePosition, flip, offset, shift, size } from '@floating-ui/dom';

const padding = 8;
/** A panel is never cut shorter than this, so with less room below it overflows and moves above its anchor. */
const LEAST_HEIGHT = 200;

const middleware = [
  offset(4),
  flip({ padding, crossAxis: false, flipAlignment: false }),
  shift({ padding }),
  size({
    padding,
    apply({ elements: { floating }, rects, availableHeight }) {
      floating.style.setProperty('--anchor-width', `${rects.reference.width}px`);
      floating.style.setProperty('--room', `${Math.max(availableHeight, LEAST_HEIGHT)}px`);
    },
  }),
];

/** Keeps a panel in the top layer under its anchor, or above it where there is more room, until `signal` ends. */
export function keepUnder(anchor: HTMLElement, panel: HTMLElement, signal: AbortSignal): void {
  async function place() {
    const { x, y } = await computePosition(anchor, panel, {
      strategy: 'fixed',
      placement: 'bottom-start',
      middleware,
    });
    Object.assign(panel.style, { left: `${x}px`, top: `${y}px` });
  }
  signal.addEventListener(
    'abort',
    autoUpdate(anchor, panel, () => void place()),
  );
}
