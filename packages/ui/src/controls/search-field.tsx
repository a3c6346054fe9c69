import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { clsx } from 'clsx';
import { useAtomValue } from 'jotai';
import { Search, X } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ClipboardEventHandler,
  type KeyboardEvent,
} from 'react';
import { isComposingAtom } from '../app/input-method.ts';
import { IconButton } from './button.tsx';
import styles from './field.module.css';

interface SearchFieldProps {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  /** A screen's own search asks the server, so it waits for a pause in the typing. `/` focuses it. */
  isMain?: boolean;
  onArrowDown?: (text: string) => void;
  /** Enter selects the text, so that the next code that is typed replaces it. */
  selectsOnEnter?: boolean;
  onPaste?: ClipboardEventHandler;
}

const PAUSE_MS = 120;

/** A field that has no use for a slash says so with `data-slash-searches`. */
const isTypingIn = (target: EventTarget | null) =>
  target instanceof HTMLElement &&
  target.closest('input:not([type=radio], [data-slash-searches]), textarea, select, [role=dialog]') !== null;

export function SearchField({
  label,
  placeholder = label,
  value,
  onChange,
  isMain = false,
  onArrowDown,
  selectsOnEnter,
  onPaste,
}: SearchFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  // What has been typed and not yet handed on.
  const [draft, setDraft] = useState<string | null>(null);
  const text = draft ?? value;
  const isComposing = useAtomValue(isComposingAtom);

  function commit(next: string) {
    setDraft(null);
    if (next !== value) onChange(next);
  }
  const commitAfterPause = useEffectEvent(commit);

  useEffect(() => {
    if (draft === null || isComposing) return undefined;
    const timer = setTimeout(() => commitAfterPause(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, isComposing]);

  useEffect(() => {
    if (!isMain) return undefined;
    function focusOnSlash(event: globalThis.KeyboardEvent) {
      if (event.key !== '/' || event.ctrlKey || event.metaKey || isTypingIn(event.target)) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    document.addEventListener('keydown', focusOnSlash);
    return () => document.removeEventListener('keydown', focusOnSlash);
  }, [isMain]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') {
      commit(text);
      if (selectsOnEnter) input.current?.select();
    } else if (event.key === 'ArrowDown' && onArrowDown) {
      event.preventDefault();
      commit(text);
      onArrowDown(text);
    }
  }

  return (
    <div className={clsx(styles.search, isMain && styles.main)}>
      <Search />
      <input
        ref={input}
        type="search"
        className={styles.input}
        aria-label={label}
        aria-keyshortcuts={isMain ? '/' : undefined}
        placeholder={placeholder}
        autoComplete="off"
        spellCheck={false}
        maxLength={limits.queryLength}
        value={text}
        onChange={(event) => (isMain || isComposing ? setDraft : commit)(event.target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {text !== '' && (
        <IconButton
          icon={X}
          label={t('Clear text')}
          tabIndex={-1}
          onClick={() => {
            commit('');
            input.current?.focus();
          }}
        />
      )}
      {text === '' && isMain && <kbd aria-hidden="true">/</kbd>}
    </div>
  );
}
