import { TypedQuantitySchema } from '@varia/core/selection/quantity.ts';
import { useId, useState } from 'react';
import * as v from 'valibot';
import styles from './quantity-field.module.css';

interface QuantityFieldProps {
  label: string;
  /** Undefined while the variation is not in the list. Typing a quantity then adds it. */
  value: number | undefined;
  disabled?: boolean;
  /** What is odd about a valid quantity. */
  hint?: string | null;
  /** Emptying the field counts as 0, as in a spreadsheet. */
  isBlankZero?: boolean;
  onChange: (quantity: number) => void;
  /** Called when the field is left holding 0. */
  onZero: () => void;
}

/** Each valid keystroke counts at once. Anything else is explained, and leaves the quantity as it was. */
export function QuantityField({
  label,
  value,
  disabled,
  hint,
  isBlankZero,
  onChange,
  onZero,
}: QuantityFieldProps) {
  const errorId = useId();
  const [draft, setDraft] = useState<{ text: string; before: number | undefined } | null>(null);
  const text = draft?.text ?? String(value ?? '');
  const isZero = (isBlankZero ? /^\s*0*\s*$/ : /^\s*0+\s*$/).test(text);
  const problem =
    draft && text.trim() !== '' && !isZero
      ? v.safeParse(TypedQuantitySchema, text).issues?.[0].message
      : undefined;

  function restore(before: number | undefined) {
    if (before === undefined) onZero();
    else onChange(before);
  }

  function type(next: string) {
    const before = draft ? draft.before : value;
    setDraft({ text: next, before });
    const result = v.safeParse(TypedQuantitySchema, next);
    if (result.success) onChange(result.output);
    // On the way to "2.5" the field held a valid 2, which a host must not be left with as if it were meant.
    else restore(before);
  }

  function finish() {
    if (draft && isZero) onZero();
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
        title={hint ?? undefined}
        data-hinted={Boolean(hint)}
        disabled={disabled}
        value={text}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !problem) finish();
          if (event.key === 'Escape' && draft) {
            event.preventDefault();
            restore(draft.before);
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
