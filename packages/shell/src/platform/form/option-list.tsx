import {
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import styles from './inputs.module.css';

/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a select cannot be searched on the server */

export interface Option {
  label: string;
  detail?: string;
  mark?: ReactNode;
  pick: () => void;
}

/**
 * The keyboard of a text field with a list of matches. An Enter that comes while `isWaiting` for the matches
 * of `text` picks the first of them once they are there, and never one of the matches before.
 */
export function useOptionList(options: Option[], text: string, isWaiting: boolean, isOpen = true) {
  const id = useId();
  const [cursor, setCursor] = useState({ text, index: 0 });
  const [entered, setEntered] = useState<string | null>(null);
  const active = cursor.text === text ? Math.min(cursor.index, options.length - 1) : 0;
  const moveTo = (index: number) => setCursor({ text, index });

  const pickFirst = useEffectEvent(() => {
    setEntered(null);
    if (entered === text) options[0]?.pick();
  });
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the Enter has waited for the server
    if (entered !== null && !isWaiting) pickFirst();
  }, [entered, isWaiting]);

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.ctrlKey || event.metaKey || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step) moveTo((active + step + options.length) % options.length);
    else if (isWaiting) setEntered(text);
    else options[active]?.pick();
  }

  return {
    inputProps: {
      role: 'combobox',
      autoComplete: 'off',
      spellCheck: false,
      'aria-autocomplete': 'list',
      'aria-expanded': isOpen,
      'aria-controls': isOpen ? id : undefined,
      'aria-activedescendant': options[active] && `${id}-${active}`,
      onKeyDown,
    } as const,
    listProps: { id, options, active, moveTo },
  };
}

type OptionListProps = ReturnType<typeof useOptionList>['listProps'] & {
  label: string;
  empty: string;
  isInline?: boolean;
  ref?: Ref<HTMLDivElement>;
};

export function OptionList({ id, options, active, moveTo, label, empty, isInline, ref }: OptionListProps) {
  return (
    <div
      ref={ref}
      id={id}
      role="listbox"
      aria-label={label}
      tabIndex={-1}
      popover={isInline ? undefined : 'manual'}
      className={styles.options}
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the field has the keys
        <div
          key={index}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === active}
          onPointerMove={() => index === active || moveTo(index)}
          onClick={option.pick}
        >
          {option.mark}
          <span>{option.label}</span> {option.detail && <small>{option.detail}</small>}
        </div>
      ))}
      {options.length === 0 && <p>{empty}</p>}
    </div>
  );
}
