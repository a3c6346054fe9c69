import { clsx } from 'clsx';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import buttons from './button.module.css';
import styles from './popover.module.css';
import { Popover } from './popover.tsx';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  isNegative?: boolean;
  onSelect: () => unknown;
}

interface MenuProps {
  label: string;
  /** Three dots by default. */
  trigger?: ReactNode;
  look?: 'plain' | 'quiet';
  header?: ReactNode;
  items: readonly (MenuItem | false)[];
}

export function Menu({ label, trigger, look = 'quiet', header, items }: MenuProps) {
  return (
    <Popover
      role="menu"
      label={label}
      trigger={trigger ?? <Ellipsis />}
      triggerLabel={trigger ? undefined : label}
      triggerClassName={clsx(buttons.button, buttons[look], !trigger && buttons.icon)}
    >
      {header}
      {items
        .filter((item) => item !== false)
        .map(({ label: text, icon: Icon, isNegative, onSelect }) => (
          <button
            key={text}
            type="button"
            role="menuitem"
            className={styles.item}
            data-tone={isNegative && 'negative'}
            onClick={({ currentTarget }) => {
              currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
              void onSelect();
            }}
          >
            <Icon />
            {text}
          </button>
        ))}
    </Popover>
  );
}
