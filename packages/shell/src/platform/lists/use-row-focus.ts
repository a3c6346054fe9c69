import { useEffect, useLayoutEffect, useRef, type FocusEvent } from 'react';

export const menuIn = (row: Element | null) => row?.querySelector<HTMLElement>('[aria-haspopup=menu]');

function takeLostFocus(element: HTMLElement | null | undefined): void {
  if (document.activeElement === document.body) element?.focus();
}

/**
 * When a row goes while its menu has the focus, as after Archive, the menu of the row in its place takes it.
 * If it was the only row, the list's search field does.
 */
export function useRowFocus() {
  const focused = useRef<{ row: Element; body: Element; index: number; search: HTMLElement | null }>(null);

  useLayoutEffect(() => {
    if (!focused.current || focused.current.row.isConnected) return;
    const { body, index } = focused.current;
    focused.current = null;
    takeLostFocus(menuIn(body.children[index] ?? body.lastElementChild));
  });
  useEffect(() => () => takeLostFocus(focused.current?.search), []);

  return {
    onFocus({ currentTarget }: FocusEvent<HTMLElement>) {
      const row = currentTarget.closest('tr');
      const search = document.querySelector<HTMLElement>('main input[type=search]');
      focused.current = row?.parentElement
        ? { row, body: row.parentElement, index: row.sectionRowIndex, search }
        : null;
    },
    onBlur() {
      focused.current = null;
    },
  };
}
