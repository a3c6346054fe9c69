import { atom } from 'jotai';
import { store } from './store.ts';

/* An input method composes a word from several keys, and until it is done the field holds only a draft of it. */

export const isComposingAtom = atom(false);

/** Safari reports the Enter that ends a composition after the end, with only this code to show for it. */
const TAKEN_BY_INPUT_METHOD = 229;
const COMMANDS = new Set(['Enter', 'Escape', 'Backspace', 'ArrowUp', 'ArrowDown']);

/** Keeps the keys that work an input method from the page's own handlers. Gives the function that ends this. */
export function watchInputMethod(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  function onKeyDown(event: KeyboardEvent) {
    // oxlint-disable-next-line typescript/no-deprecated -- nothing has taken its place
    if ((event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) && COMMANDS.has(event.key))
      event.stopImmediatePropagation();
  }
  addEventListener('keydown', onKeyDown, options);
  for (const type of ['compositionstart', 'compositionend', 'focusout'])
    addEventListener(type, () => store.set(isComposingAtom, type === 'compositionstart'), options);
  return () => listening.abort();
}
