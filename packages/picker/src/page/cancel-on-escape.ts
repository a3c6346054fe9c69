import { store } from '@varia/ui/app/store.ts';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { openingAtom } from '../embed/host-link.ts';

/** Keys pressed in a frame never reach the host's modal. Escape is easily hit, so it asks before it undoes work. */
export function cancelOnEscape(cancel: () => void): void {
  window.addEventListener('keydown', async ({ key, target, defaultPrevented }) => {
    const clearsSearch =
      target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
    if (
      key !== 'Escape' ||
      defaultPrevented ||
      clearsSearch ||
      document.querySelector(':popover-open, [role=dialog][data-state=open]')
    )
      return;
    const question = {
      title: 'Discard your changes?',
      message: 'The order goes back to what it was.',
      okLabel: 'Discard',
    };
    if (!store.get(openingAtom) || (await askToConfirm(question))) cancel();
  });
}
