import { clsx } from 'clsx';
import styles from './field.module.css';

interface SelectProps {
  label: string;
  choices: readonly { value: string; label: string }[];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, choices, value, onChange }: SelectProps) {
  return (
    <select
      aria-label={label}
      className={clsx(styles.input, styles.select)}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}
