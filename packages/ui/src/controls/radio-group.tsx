import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import styles from './choice.module.css';
import { Radio } from './radio.tsx';

interface RadioGroupProps<Value> {
  label: string;
  choices: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  look?: 'list' | 'segments';
}

export function RadioGroup<Value extends string>({
  label,
  choices,
  value,
  onChange,
  look = 'list',
}: RadioGroupProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={clsx(styles.radios, styles[look])}>
      {choices.map((choice) => (
        <label key={choice.value}>
          <Radio name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.label}
        </label>
      ))}
    </div>
  );
}
