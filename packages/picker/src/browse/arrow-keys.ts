/** The control in each row of the column that `column` names: a list's toggle, or the quantity. */
function controlsOf(results: HTMLElement, column: string): HTMLElement[] {
  return [
    ...results.querySelectorAll<HTMLElement>(
      `button[data-column="${column}"], [data-column="${column}"] input`,
    ),
  ];
}

export function focusFirstRow(results: HTMLElement | null, column: string): void {
  if (results) controlsOf(results, column)[0]?.focus();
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
