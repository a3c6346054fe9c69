import type { Listeners, Picker, PickerEvents } from '@varia/core/picking/embed/public-types.ts';

/** An `EventTarget` keeps one listener's exception from the others, and from the frame. */
export function createEvents(given: Listeners = {}) {
  const target = new EventTarget();

  const on: Picker['on'] = (name, listener) => {
    function hear(event: Event) {
      event.preventDefault();
      if (event instanceof CustomEvent) listener(event.detail ?? undefined);
    }
    target.addEventListener(name, hear);
    return () => target.removeEventListener(name, hear);
  };
  const { ready, change, confirm, cancel, unfinished, error } = given;
  if (ready) on('ready', ready);
  if (change) on('change', change);
  if (confirm) on('confirm', confirm);
  if (cancel) on('cancel', cancel);
  if (unfinished) on('unfinished', unfinished);
  if (error) on('error', error);

  return {
    on,
    emit<Name extends keyof PickerEvents>(name: Name, detail: PickerEvents[Name]) {
      const isUnheard = target.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
      if (isUnheard && name === 'error') console.error(detail);
    },
  };
}
