import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

export interface Labels {
  label: string;
  /** For a field in a table or row, whose heading says it to those who can see. */
  isLabelHidden?: boolean;
  hint?: ReactNode;
  error?: string;
  /** What has to be answered before the value counts. It takes the place of the error. */
  question?: ReactNode;
}

export interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** A control with its label, and its hint or error. */
export function Labelled({
  label,
  isLabelHidden,
  hint,
  error,
  question,
  children,
}: Labels & { children: (control: ControlProps) => ReactNode }) {
  const id = useId();
  const problem = question ?? error;
  const note = problem ?? hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={isLabelHidden ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children({
        id,
        className: styles.input,
        'aria-invalid': problem !== undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={problem ? 'alert' : undefined}
          className={problem ? styles.error : styles.hint}
        >
          {note}
        </p>
      )}
    </div>
  );
}

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'>, Labels {
  onChange: (value: string) => void;
}

export function TextField({
  label,
  isLabelHidden,
  hint,
  error,
  question,
  onChange,
  ...props
}: TextFieldProps) {
  return (
    <Labelled {...{ label, isLabelHidden, hint, error, question }}>
      {(control) => <input {...props} {...control} onChange={(event) => onChange(event.target.value)} />}
    </Labelled>
  );
}
