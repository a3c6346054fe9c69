import { readableAccent } from '@varia/core/picking/embed/accent.ts';
import type { PickerOptions } from '@varia/core/picking/embed/public-types.ts';
import { isFramed, isModal, postToParent } from '../embed/parent.ts';

/** Half the height of the tallest dialog. */
const DIALOG_REACH = 220;

const root = document.documentElement;
const resizes = new ResizeObserver(() =>
  postToParent({ type: 'pickerResize', height: Math.ceil(document.body.getBoundingClientRect().height) }),
);

/** A frame as tall as its content is only partly in view. The place of the user's last act is in that part. */
function anchorOverlays({ target }: Event): void {
  if (!(target instanceof Element) || target.closest('[role=dialog]')) return;
  const middle = `clamp(${DIALOG_REACH}px, ${target.getBoundingClientRect().top}px, 100% - ${DIALOG_REACH}px)`;
  root.style.setProperty('--last-act', middle);
}

export function applyAppearance({ theme, accent, autoHeight }: PickerOptions): void {
  root.dataset.theme = theme ?? '';
  for (const name of ['light', 'dark'] as const)
    root.style.setProperty(`--accent-${name}`, accent ? readableAccent(accent, name) : null);

  const grows = Boolean(autoHeight) && isFramed && !isModal;
  root.toggleAttribute('data-auto-height', grows);
  resizes.disconnect();
  if (!grows) return;
  resizes.observe(document.body);
  for (const type of ['pointerdown', 'keydown']) document.addEventListener(type, anchorOverlays, true);
}
