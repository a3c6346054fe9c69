import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { clsx } from 'clsx';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import buttons from './button.module.css';
import styles from './popover.module.css';

export interface MenuItem {
  label: string;
  icon: LucideIcon;
  isNegative?: boolean;
  onSelect: () => unknown;
}

interface MenuProps {
  label: string;
  /** The button's content, in place of an icon. */
  trigger?: ReactNode;
  icon?: LucideIcon;
  look?: 'plain' | 'quiet';
  header?: ReactNode;
  /** Shows the items as a grid of their icons alone. */
  isGrid?: boolean;
  items: readonly (MenuItem | false)[];
}

const GRID_COLUMNS = 7;

/** Radix would take the grid for one column. */
function moveInGrid(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -GRID_COLUMNS, ArrowDown: GRID_COLUMNS }[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=menuitem]')];
  const index = items.findIndex((item) => item === document.activeElement);
  items[index < 0 ? 0 : index + step]?.focus();
}

const gridProps = {
  style: { display: 'grid', gridTemplateColumns: `repeat(${GRID_COLUMNS}, auto)` },
  onKeyDownCapture: moveInGrid,
};

export function Menu({
  label,
  trigger,
  icon: TriggerIcon = Ellipsis,
  look = 'quiet',
  header,
  isGrid,
  items,
}: MenuProps) {
  const button = useRef<HTMLButtonElement>(null);
  function select({ onSelect }: MenuItem) {
    // A dialog that the item opens gives the focus back to where it finds it.
    button.current?.focus();
    void onSelect();
  }
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger
        ref={button}
        aria-label={trigger ? undefined : label}
        className={clsx(buttons.button, buttons[look], !trigger && buttons.icon)}
      >
        {trigger ?? <TriggerIcon />}
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className={clsx(styles.menu, isGrid && styles.grid)}
          aria-label={label}
          aria-labelledby={undefined}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          loop
          {...(isGrid && gridProps)}
        >
          {header}
          {items
            .filter((item) => item !== false)
            .map((item) => (
              <Dropdown.Item
                key={item.label}
                className={styles.item}
                data-tone={item.isNegative && 'negative'}
                onSelect={() => select(item)}
              >
                <item.icon />
                <span className={clsx(isGrid && 'visually-hidden')}>{item.label}</span>
              </Dropdown.Item>
            ))}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}
