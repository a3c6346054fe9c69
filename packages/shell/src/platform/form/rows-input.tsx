import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button, IconButton } from '@varia/ui/controls/button.tsx';
import { RemoveButton } from '@varia/ui/controls/remove-button.tsx';
import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { items, type Field } from './field.ts';
import styles from './inputs.module.css';

interface RowsInputProps<Item> {
  field: Field<Item[]>;
  label: string;
  isLabelHidden?: boolean;
  /** What to call a row, in the names of its buttons. */
  nameOf: (item: Item) => string;
  /** Left out where rows are added in another way. */
  add?: { label: string; blank: () => NoInfer<Item> };
  isOrdered?: boolean;
  /** For showing a part of the list. The rest is kept. */
  isShown?: (item: Item, index: number) => boolean;
  children: (row: Field<Item>, place: number) => ReactNode;
}

function swapped<Item>(all: readonly Item[], a: number, b: number): Item[] {
  return all.map((item, index) => all[index === a ? b : index === b ? a : index] ?? item);
}

/** A list of small records within a form. A child sets its width with `data-width`: small, fit or full. */
export function RowsInput<Item>({
  field,
  label,
  isLabelHidden,
  nameOf,
  add,
  isOrdered,
  isShown,
  children,
}: RowsInputProps<Item>) {
  const list = useRef<HTMLUListElement>(null);
  const rows = items(field)
    .map((row, index) => ({ row, index }))
    .filter(({ row, index }) => isShown?.(row.value, index) ?? true);

  /** Rows are known by their place, so the focus has to follow the one that moved. */
  function change(edit: (all: Item[]) => Item[], place: number, selector: string) {
    flushSync(() => field.update(edit));
    list.current?.children[place]?.querySelector<HTMLElement>(selector)?.focus();
  }
  function mover(place: number, step: -1 | 1, name: string) {
    const from = rows[place]?.index;
    const to = rows[place + step]?.index;
    const selector = `:scope > :last-child > :nth-child(${step < 0 ? 1 : 2})`;
    const move = () =>
      from !== undefined &&
      to !== undefined &&
      change((all) => swapped(all, from, to), place + step, selector);
    return (
      <IconButton
        icon={step < 0 ? ArrowUp : ArrowDown}
        label={step < 0 ? t('Move {name} up', { name }) : t('Move {name} down', { name })}
        aria-disabled={to === undefined}
        onClick={move}
      />
    );
  }

  return (
    <fieldset className={styles.rows}>
      <legend className={isLabelHidden ? 'visually-hidden' : undefined}>{label}</legend>
      <ul ref={list}>
        {rows.map(({ row, index }, place) => {
          const name = nameOf(row.value) || t('row {place}', { place: place + 1 });
          return (
            <li key={index}>
              <div className={styles.cells}>{children(row, place + 1)}</div>
              <div className={styles.rowButtons}>
                {isOrdered && mover(place, -1, name)}
                {isOrdered && mover(place, 1, name)}
                <RemoveButton name={name} onRemove={() => field.update((all) => all.toSpliced(index, 1))} />
              </div>
            </li>
          );
        })}
      </ul>
      {field.errors[''] && <p role="alert">{field.errors['']}</p>}
      {add && (
        <Button
          look="link"
          onClick={() => change((all) => [...all, add.blank()], rows.length, 'input:not([type=color])')}
        >
          <Plus />
          {add.label}
        </Button>
      )}
    </fieldset>
  );
}
