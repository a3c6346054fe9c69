import * as RadixDialog from '@radix-ui/react-dialog';
import { clsx } from 'clsx';
import { CircleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './dialog.module.css';

interface ModalProps {
  title: string;
  onDismiss: () => void;
  children: ReactNode;
}

/** Radix returns the focus to a trigger of its own. These dialogs have none, so they note where it was. */
function useFocusReturn() {
  const [opener] = useState(() => document.activeElement);
  return (event: Event) => {
    event.preventDefault();
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  };
}

/**
 * A style rule keeps the page from scrolling behind it. Radix's overlay would cancel every wheel event instead,
 * and in a frame that also stops the host's page from scrolling.
 */
function Scrim() {
  const [hasScrollbar] = useState(() => document.documentElement.clientWidth < window.innerWidth);
  // A press beside a dialog that stays open would take the focus out of it.
  return (
    <div
      role="presentation"
      className={styles.scrim}
      data-scrollbar={hasScrollbar}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}

function closePopoverFirst(event: KeyboardEvent): void {
  const popover = document.querySelector<HTMLElement>(':popover-open');
  if (popover) event.preventDefault();
  popover?.hidePopover();
}

interface DialogProps extends ModalProps {
  message?: string;
  isNegative?: boolean;
  /** Only its own buttons close it: not Escape, nor a click beside it. */
  isPersistent?: boolean;
  size?: 'wide' | 'huge';
}

export function Dialog({ title, message, isNegative, isPersistent, size, onDismiss, children }: DialogProps) {
  const returnFocus = useFocusReturn();
  return (
    <RadixDialog.Root open onOpenChange={() => isPersistent || onDismiss()}>
      <RadixDialog.Portal>
        <Scrim />
        <RadixDialog.Content
          className={clsx(styles.dialog, isNegative && styles.negative, size && styles[size])}
          onEscapeKeyDown={closePopoverFirst}
          data-tone={isNegative ? 'negative' : undefined}
          onCloseAutoFocus={returnFocus}
          {...(message === undefined && { 'aria-describedby': undefined })}
        >
          <RadixDialog.Title className={styles.title}>
            {isNegative && <CircleAlert />}
            {title}
          </RadixDialog.Title>
          {message !== undefined && <RadixDialog.Description>{message}</RadixDialog.Description>}
          {children}
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className={styles.actions}>{children}</div>;
}

/** A panel that slides in from an edge, for what a narrow window has no room to show all the time. */
export function Sheet({ title, edge, onDismiss, children }: ModalProps & { edge: 'left' | 'bottom' }) {
  const returnFocus = useFocusReturn();
  return (
    <RadixDialog.Root open onOpenChange={onDismiss}>
      <RadixDialog.Portal>
        <Scrim />
        <RadixDialog.Content
          className={clsx(styles.sheet, styles[edge])}
          aria-describedby={undefined}
          onCloseAutoFocus={returnFocus}
        >
          <RadixDialog.Title className="visually-hidden">{title}</RadixDialog.Title>
          {children}
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}
