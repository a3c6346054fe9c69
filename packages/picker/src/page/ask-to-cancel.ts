import { hasChanges } from '@varia/core/picking/reducer/state.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { pastingAtom } from '../fast-entry/pasting.ts';
import { missedScansAtom } from '../fast-entry/scans.ts';
import { unfinishedInput } from '../fast-entry/unfinished-input.ts';
import { endTyping } from '../scanner/scanner-keys.ts';
import { pickingAtom } from '../selection/picking.ts';

const hasWorkToLose = () =>
  hasChanges(store.get(pickingAtom)) ||
  unfinishedInput(store.get, 'order') !== null ||
  store.get(pastingAtom).text.trim() !== '' ||
  store.get(missedScansAtom).length > 0;

let isAsking = false;

/** For the modal's × and Escape, and the Cancel button in a page. They are easily hit, so they ask before they undo work. */
export async function askToCancel(cancel: () => void): Promise<void> {
  endTyping();
  if (isAsking) return;
  if (!hasWorkToLose()) return cancel();
  isAsking = true;
  const isSure = await askToConfirm({
    title: t('Discard your changes?'),
    message: t('The order goes back to what it was.'),
    okLabel: t('Discard'),
    cancelLabel: t('Keep picking'),
  });
  isAsking = false;
  if (isSure) cancel();
}

/** Keys pressed in a frame never reach the host's modal, so the frame listens for Escape itself. */
export function cancelOnEscape(cancel: () => void): void {
  window.addEventListener('keydown', ({ key, target, defaultPrevented }) => {
    const clearsSearch =
      target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
    const closesOverlay = document.querySelector(':popover-open, [role=dialog][data-state=open]') !== null;
    if (key === 'Escape' && !defaultPrevented && !clearsSearch && !closesOverlay) void askToCancel(cancel);
  });
}
