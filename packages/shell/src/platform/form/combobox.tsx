import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { RemoveButton } from '@varia/ui/controls/remove-button.tsx';
import { keepUnder } from '@varia/ui/controls/place-under.ts';
import { Labelled, type Labels } from '@varia/ui/controls/text-field.tsx';
import { clsx } from 'clsx';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import styles from './inputs.module.css';
import { OptionList, useOptionList, type Option } from './option-list.tsx';

interface Chip {
  key: string | number;
  label: string;
  mark?: ReactNode;
  remove?: () => void;
}

interface ComboboxProps extends Labels {
  /** What has been typed, or null while the list is closed. */
  text: string | null;
  onText: (text: string | null) => void;
  options: Option[];
  isWaiting?: boolean;
  empty?: string | null;
  chips?: Chip[];
  placeholder?: string;
}

/** A box to search in, with what has been chosen standing in it. */
export function Combobox({
  text,
  onText,
  options,
  isWaiting = false,
  empty,
  chips = [],
  placeholder,
  ...labels
}: ComboboxProps) {
  const box = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const isOpen = text !== null;
  const { inputProps, listProps } = useOptionList(isOpen ? options : [], text ?? '', isWaiting, isOpen);

  useLayoutEffect(() => {
    if (!box.current || !panel.current || !isOpen) return undefined;
    const listening = new AbortController();
    panel.current.showPopover();
    keepUnder(box.current, panel.current, listening.signal);
    return () => listening.abort();
  }, [isOpen]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Backspace' && !text && !event.repeat) chips.at(-1)?.remove?.();
    else if (event.key === 'Escape') onText(null);
    else if (isOpen) inputProps.onKeyDown(event);
    else if (event.key === 'ArrowDown' || (event.key === 'Enter' && !event.ctrlKey && !event.metaKey)) {
      event.preventDefault();
      onText('');
    }
  }

  return (
    <Labelled {...labels}>
      {({ className, ...control }) => (
        <div ref={box} className={clsx(className, styles.box)}>
          {chips.map(({ key, label, mark, remove }) => (
            <span key={key} className={styles.chip} style={remove ? undefined : { padding: '2px 8px' }}>
              {mark}
              <span>{label}</span>
              {remove && <RemoveButton name={label} onRemove={remove} />}
            </span>
          ))}
          <input
            {...control}
            {...inputProps}
            maxLength={limits.queryLength}
            placeholder={chips.length === 0 ? placeholder : undefined}
            value={text ?? ''}
            onChange={(event) => onText(event.target.value)}
            onClick={() => onText(text ?? '')}
            onBlur={() => onText(null)}
            onKeyDown={onKeyDown}
          />
          {isOpen && (
            <OptionList
              ref={panel}
              {...listProps}
              label={t('Matches')}
              empty={
                empty ??
                (isWaiting
                  ? t('Searching…')
                  : text
                    ? t('Nothing has that name.')
                    : t('Nothing to choose from.'))
              }
            />
          )}
        </div>
      )}
    </Labelled>
  );
}
