import { useLayoutEffect, useRef, type FocusEvent } from 'react';

/** When a row goes while its menu has the focus, as after Archive, the menu of the row in its place takes it. */
export function useRowFocus() {
  const focused = useRef<{ row: Element; body: Element; index: number }>(null);

  useLayoutEffect(() => {
    if (!focused.current || focused.current.row.isConnected) return;
    const { body, index } = focused.current;
    focused.current = null;
    const next = body.children[index] ?? body.lastElementChild;
    if (document.activeElement === document.body) next?.lastElementChild?.querySelector('button')?.focus();
  });

  return {
    onFocus({ currentTarget }: FocusEvent<HTMLElement>) {
      const row = currentTarget.closest('tr');
      focused.current = row?.parentElement
        ? { row, body: row.parentElement, index: row.sectionRowIndex }
        : null;
    },
    onBlur() {
      focused.current = null;
    },
  };
}
