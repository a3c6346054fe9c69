import type { ComponentProps } from 'react';
import styles from './choice.module.css';

export function Radio(props: Omit<ComponentProps<'input'>, 'type' | 'onKeyDown' | 'className'>) {
  return (
    <input
      {...props}
      type="radio"
      className={styles.radio}
      onKeyDown={(event) => {
        // The browser would submit the form instead.
        if (event.key !== 'Enter') return;
        event.preventDefault();
        event.currentTarget.click();
      }}
    />
  );
}
