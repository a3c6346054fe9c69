import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** The control in each row of the column that `column` names: a list's toggle, or the quantity. */
function controlsOf(results: HTMLElement, column: string): HTMLElement[] {
  return [
    ...results.querySelectorAll<HTMLElement>(
      `:is(button, input)[data-column="${column}"], [data-column="${column}"] input`,
    ),
  ];
}

/**
 * Down from the search field. It waits for the rows of what was typed, or a quick Space would tick a row of
 * the search before. `shownQuery` is what the rows on screen answer.
 */
export function useResultsEntry(
  picker: RefObject<HTMLElement | null>,
  column: string,
  shownQuery: string | undefined,
) {
  const [wanted, setWanted] = useState<{ query: string; from: Element | null }>();
  const entered = useRef(wanted);
  useLayoutEffect(() => {
    if (!wanted || wanted === entered.current || wanted.query !== shownQuery) return;
    entered.current = wanted;
    const { from, query } = wanted;
    const isStillWaiting =
      from === document.activeElement && from instanceof HTMLInputElement && from.value === query;
    if (picker.current && isStillWaiting) controlsOf(picker.current, column)[0]?.focus();
  }, [wanted, shownQuery, picker, column]);
  return (query: string) => setWanted({ query, from: document.activeElement });
}

/** Up and Down keep to their column across all products. Up from the first row returns to the search. */
export function moveWithArrowKeys(picker: HTMLElement): () => void {
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const { target } = event;
    if (!step || !(target instanceof HTMLElement)) return;
    const column = target.closest<HTMLElement>('[data-column]')?.dataset.column;
    if (!column) return;
    event.preventDefault();
    const controls = controlsOf(picker, column);
    const index = controls.indexOf(target) + step;
    (index < 0 ? picker.querySelector<HTMLElement>('input[type=search]') : controls[index])?.focus();
  }
  picker.addEventListener('keydown', onKeyDown);
  return () => picker.removeEventListener('keydown', onKeyDown);
}
