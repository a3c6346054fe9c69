import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';

const isQuantityIn = (results: HTMLElement, target: EventTarget | null) =>
  target instanceof Element && target.matches('[data-quantity]') && results.contains(target);

/**
 * New results would take away the quantity field that the user is typing into, and the next keys with it. So those on
 * screen stay until the user presses Enter or leaves the quantities. Another audience's prices never stay.
 */
export function useHeldResults<Results>(
  element: RefObject<HTMLElement | null>,
  newest: Results,
  audience: string,
): Results {
  const [held, setHeld] = useState<{ results: Results; audience: string } | null>(null);
  const shown = held?.audience === audience ? held.results : newest;
  const onScreen = useRef({ results: shown, audience });
  /** What had the focus when the results were let go. */
  const left = useRef<Element | null>(null);

  useLayoutEffect(() => {
    onScreen.current = { results: shown, audience };
    const from = left.current;
    left.current = null;
    if (!from || from.isConnected) return;
    const namesake = [...(element.current?.querySelectorAll<HTMLElement>('[aria-label]') ?? [])].find(
      ({ ariaLabel }) => ariaLabel === from.ariaLabel,
    );
    (namesake ?? element.current?.querySelector<HTMLElement>('[data-column]:is(button, input)'))?.focus();
  });

  useEffect(() => {
    const results = element.current;
    if (!results) return undefined;
    let isPressing = false;
    const hold = () => setHeld(onScreen.current);
    function release() {
      left.current = document.activeElement;
      setHeld(null);
    }
    // After the next focus is known, and after a click has landed on what it was aimed at.
    const releaseIfLeft = () =>
      setTimeout(() => !isPressing && !isQuantityIn(results, document.activeElement) && release());

    const listening = new AbortController();
    const options = { signal: listening.signal };
    // Never on `input`: a render before React's own handler of it would put the field's old text back.
    for (const type of ['focusin', 'keydown', 'paste'])
      results.addEventListener(type, ({ target }) => isQuantityIn(results, target) && hold(), options);
    results.addEventListener('keyup', ({ key }) => key === 'Enter' && release(), options);
    results.addEventListener('focusout', releaseIfLeft, options);
    window.addEventListener('pointerdown', () => (isPressing = true), options);
    for (const type of ['pointerup', 'pointercancel'])
      window.addEventListener(
        type,
        () => {
          isPressing = false;
          releaseIfLeft();
        },
        options,
      );
    return () => listening.abort();
  }, [element]);

  return shown;
}
