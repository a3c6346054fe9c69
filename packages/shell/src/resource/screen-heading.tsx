import type { ReactNode } from 'react';
import styles from './list-page.module.css';

export function ScreenHeading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}
