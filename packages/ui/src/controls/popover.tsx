import { useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { keepUnder } from './place-under.ts';
import styles from './popover.module.css';

interface PopoverProps {
  label: string;
  trigger: ReactNode;
  triggerClassName?: string;
  children: ReactNode;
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
 * return of the focus.
 */
export function Popover({ label, trigger, triggerClassName, children }: PopoverProps) {
  const id = useId();
  const buttonRef = useRef<HTMLButtonElement>(null);
  const panelRef = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  useLayoutEffect(() => {
    const button = buttonRef.current;
    const panel = panelRef.current;
    if (!isOpen || !button || !panel) return undefined;
    const listening = new AbortController();
    keepUnder(button, panel, listening.signal);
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
      <div
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a dialog element would bring the styles of a modal
        role="dialog"
        ref={panelRef}
        id={id}
        popover="auto"
        aria-label={label}
        className={styles.panel}
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {isOpen && children}
      </div>
    </>
  );
}
