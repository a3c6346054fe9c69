import { TypedQuantitySchema } from '@varia/core/selection/quantity.ts';
import { useId, useState } from 'react';
import * as v from 'valibot';
import styles from './quantity-field.module.css';

interface QuantityFieldProps {
  label: string;
  /** Undefined while the variation is not in the list. Typing a quantity then adds it. */
  value: number | undefined;
  disabled?: boolean;
  onChange: (quantity: number) => void;
  /** Called when the field is left holding 0. */
  onZero: () => void;
}

/** Each valid keystroke counts at once. Anything else is explained, and undone when the field is left. */
export function QuantityField({ label, value, disabled, onChange, onZero }: QuantityFieldProps) {
  const errorId = useId();
  const [draft, setDraft] = useState<{ text: string; before: number | undefined } | null>(null);
  const text = draft?.text ?? String(value ?? '');
  const isZero = /^\s*0+\s*$/.test(text);
  const problem =
    draft && text.trim() !== '' && !isZero
      ? v.safeParse(TypedQuantitySchema, text).issues?.[0].message
      : undefined;

  function type(next: string) {
    setDraft({ text: next, before: draft ? draft.before : value });
    const result = v.safeParse(TypedQuantitySchema, next);
    if (result.success) onChange(result.output);
  }

  /** On the way to "2.5" the field held a valid 2, which must not be left behind as if it were meant. */
  function undo() {
    if (draft?.before === undefined) onZero();
    else onChange(draft.before);
  }

  function finish() {
    if (!draft) return;
    if (isZero) onZero();
    else if (!v.is(TypedQuantitySchema, text)) undo();
    setDraft(null);
  }

  return (
    <span className={styles.field}>
      <input
        inputMode="numeric"
        autoComplete="off"
        placeholder="Qty"
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-describedby={problem && errorId}
        disabled={disabled}
        value={text}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={finish}
        onKeyDown={({ key }) => {
          if (key === 'Enter' && !problem) finish();
          if (key === 'Escape' && draft) {
            undo();
            setDraft(null);
          }
        }}
      />
      {problem && (
        <span id={errorId} role="alert" className={styles.problem}>
          {problem}
        </span>
      )}
    </span>
  );
}
