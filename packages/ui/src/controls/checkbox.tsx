import * as RadixCheckbox from '@radix-ui/react-checkbox';
import { Check } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './choice.module.css';

interface CheckboxProps extends Omit<ComponentProps<'button'>, 'onChange' | 'onKeyDown' | 'className'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ checked, onChange, ...props }: CheckboxProps) {
  return (
    <RadixCheckbox.Root
      {...props}
      className={styles.checkbox}
      checked={checked}
      onCheckedChange={(state) => onChange(state === true)}
      onKeyDown={(event) => {
        // Radix swallows Enter. People who key in orders all day expect it to act, as Space does.
        if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        if (!event.repeat) onChange(!checked);
      }}
    >
      <span className={styles.box}>
        <Check strokeWidth={3.5} />
      </span>
    </RadixCheckbox.Root>
  );
}
