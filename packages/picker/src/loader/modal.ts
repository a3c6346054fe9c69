import type { Open, Selection } from '@varia/core/picking/embed/public-types.ts';
import { createPicker } from './create-picker.ts';
import { append, DEFAULT_TITLE } from './frame.ts';
import { sleep } from './watchdog.ts';

/** How long closing waits for the frame to drop its draft. */
const FAREWELL_MS = 500;
const FADE_MS = 150;

export const openModal: Open = async ({ save, ...options } = {}) => {
  const { title = DEFAULT_TITLE, theme } = options;
  const dialog = append(
    document.body,
    'dialog',
    `display:flex;flex-direction:column;width:1200px;height:860px;max-width:96vw;max-height:92vh;margin:auto;padding:0;overflow:hidden;border:1px solid #8886;border-radius:12px;box-shadow:0 16px 64px #0006;color-scheme:${theme ?? 'light dark'};font:14px system-ui,sans-serif`,
    { ariaLabel: title },
  );
  const header = append(
    dialog,
    'header',
    'display:flex;align-items:center;padding:4px 6px 4px 16px;border-bottom:1px solid #8884',
  );
  append(header, 'b', 'flex:1', { textContent: title });
  const closeButton = append(
    header,
    'button',
    'width:36px;height:36px;border:0;background:none;color:inherit;font-size:22px;cursor:pointer',
    {
      textContent: '×',
      ariaLabel: 'Close',
    },
  );

  const refusal = append(
    dialog,
    'div',
    'padding:8px 16px;background:#b42318;color:#fff;white-space:pre-line',
    { role: 'alert', hidden: true },
  );

  let destroy;
  const warn = (event: Event) => event.preventDefault();
  try {
    const { picker, staysOpen } = createPicker(dialog, options, true);
    destroy = () => picker.destroy();
    dialog.showModal();
    return await new Promise<Selection | undefined>((resolve, reject) => {
      // Later failures show in the modal, where they can be retried without losing the selection.
      const stopRejecting = picker.on('error', reject);
      picker.on('ready', () => {
        stopRejecting();
        picker.frame.focus();
      });
      // What is picked reaches the host only with Confirm, so leaving the page would lose it.
      picker.on('change', ({ reason }) => reason === 'user' && addEventListener('beforeunload', warn));
      picker.on('confirm', async (selection) => {
        refusal.hidden = true;
        picker.frame.inert = closeButton.disabled = true;
        try {
          await save?.(selection);
          resolve(selection);
        } catch (error) {
          refusal.textContent = error instanceof Error ? error.message : String(error);
          refusal.hidden = picker.frame.inert = closeButton.disabled = false;
          picker.frame.focus();
        }
      });
      picker.on('cancel', resolve);
      async function askToClose(event: Event) {
        event.preventDefault();
        if (closeButton.disabled) return;
        picker.frame.focus();
        if (!(await staysOpen())) dialog.close();
      }
      closeButton.addEventListener('click', askToClose);
      dialog.addEventListener('cancel', askToClose);
      // A scanner types wherever the focus is, which may be the title or the close button.
      let typed = '';
      dialog.addEventListener('keydown', (event) => {
        if (event.key === 'Enter' && typed.length > 3) {
          event.preventDefault();
          picker.scan(typed).catch(console.error);
        }
        if (event.key !== 'Shift') typed = event.key.length === 1 ? typed + event.key : '';
      });
      dialog.addEventListener('close', () => {
        const leave = () => resolve(undefined);
        dialog.style.display = 'none';
        Promise.race([picker.cancel(), sleep(FAREWELL_MS)]).then(leave, leave);
      });
    });
  } finally {
    removeEventListener('beforeunload', warn);
    dialog.animate({ opacity: 0 }, { duration: FADE_MS, fill: 'forwards' });
    await sleep(FADE_MS);
    destroy?.();
    // Closing, unlike removing, gives the focus back to where it was.
    dialog.close();
    dialog.remove();
  }
};
