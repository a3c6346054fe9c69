import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import styles from './popover.module.css';

const MARGIN = 8;

interface PopoverProps {
  label: string;
  trigger: ReactNode;
  triggerClassName?: string;
  children: ReactNode;
}

function placeUnder(button: HTMLElement, panel: HTMLElement): void {
  const { left, bottom } = button.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  panel.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - panel.offsetWidth - MARGIN))}px`;
  panel.style.top = `${bottom + 4}px`;
  panel.style.setProperty('--room', `${clientHeight - bottom - 4 - MARGIN}px`);
}

/** Up and Down walk through the panel's fields. Tabbing out of it closes it. */
function handleKeyboard(button: HTMLElement, panel: HTMLElement, signal: AbortSignal): void {
  const stops = () => [...panel.querySelectorAll<HTMLElement>('input[type=search], [role=checkbox]')];
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    stops()[stops().findIndex((stop) => stop === document.activeElement) + step]?.focus();
  }
  function onFocusOut({ relatedTarget }: FocusEvent) {
    if (relatedTarget instanceof Node && relatedTarget !== button && !panel.contains(relatedTarget))
      panel.hidePopover();
  }
  panel.addEventListener('keydown', onKeyDown, { signal });
  panel.addEventListener('focusout', onFocusOut, { signal });
  stops()[0]?.focus({ preventScroll: true });
}

/**
 * A panel under a button. The browser's own popover gives it Escape, closing on a click elsewhere and the
 * return of the focus. A library's would cost the picker a tenth of its size budget.
 */
export function Popover({ label, trigger, triggerClassName, children }: PopoverProps) {
  const id = useId();
  const buttonRef = useRef<HTMLButtonElement>(null);
  const panelRef = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);

  useLayoutEffect(() => {
    const [button, panel] = [buttonRef.current, panelRef.current];
    if (!isOpen || !button || !panel) return undefined;
    const listening = new AbortController();
    const place = () => placeUnder(button, panel);
    place();
    for (const type of ['scroll', 'resize'])
      window.addEventListener(type, place, { signal: listening.signal });
    handleKeyboard(button, panel, listening.signal);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <>
      <button
        ref={buttonRef}
        type="button"
        className={triggerClassName}
        popoverTarget={id}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
      >
        {trigger}
      </button>
      <dialog
        ref={panelRef}
        id={id}
        popover="auto"
        aria-label={label}
        className={styles.panel}
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {isOpen && children}
      </dialog>
    </>
  );
}
