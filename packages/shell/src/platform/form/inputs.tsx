import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { Labelled, TextField, type Labels } from '@varia/ui/controls/text-field.tsx';
import type { ComponentProps } from 'react';
import { errorOf, set, type Field } from './field.ts';
import styles from './inputs.module.css';

/** A field that takes text, whatever else it may hold. */
export interface Typed {
  value: string | number | null | undefined;
  update(change: () => string): void;
  errors: Field<unknown>['errors'];
}

export type TextProps = Omit<Labels, 'error'> &
  Omit<ComponentProps<'input'>, 'value' | 'onChange'> & { field: Typed };

export function TextInput({ field, ...props }: TextProps) {
  return (
    <TextField
      autoComplete="off"
      {...props}
      value={field.value ?? ''}
      error={errorOf(field)}
      onChange={(text) => field.update(() => text)}
    />
  );
}

export function LongTextInput({
  field,
  rows = 3,
  placeholder,
  lang,
  ...labels
}: Omit<Labels, 'error'> & { field: Typed; rows?: number; placeholder?: string; lang?: string }) {
  return (
    <Labelled {...labels} error={errorOf(field)}>
      {(control) => (
        <textarea
          {...control}
          {...{ rows, placeholder, lang }}
          value={field.value ?? ''}
          onChange={({ target }) => field.update(() => target.value)}
        />
      )}
    </Labelled>
  );
}

interface ChoiceProps<Value> extends Omit<Labels, 'error'> {
  field: Field<Value>;
  choices: readonly (readonly [value: Value, label: string])[];
}

export function ChoiceInput<Value extends string | number | boolean | null | undefined>({
  field,
  choices,
  ...labels
}: ChoiceProps<Value>) {
  const textOf = (value: Value) => String(value ?? '');
  // A value that is no longer on offer, such as an archived currency, must not pass for the first that is.
  const all = choices.some(([value]) => textOf(value) === textOf(field.value))
    ? choices
    : [[field.value, textOf(field.value)] as const, ...choices];
  return (
    <Labelled {...labels} error={errorOf(field)}>
      {(control) => (
        <select
          {...control}
          value={textOf(field.value)}
          onChange={({ target }) => set(field, (all[target.selectedIndex] ?? [field.value])[0])}
        >
          {all.map(([value, label]) => (
            <option key={textOf(value)} value={textOf(value)}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function FlagInput({
  field,
  label,
  disabled,
}: {
  field: Field<boolean>;
  label: string;
  disabled?: boolean;
}) {
  const error = errorOf(field);
  return (
    <div className={styles.flag}>
      <label>
        <Checkbox
          checked={field.value}
          disabled={disabled}
          aria-invalid={error !== undefined}
          onChange={(isOn) => set(field, isOn)}
        />
        {label}
      </label>
      {error && <p role="alert">{error}</p>}
    </div>
  );
}
