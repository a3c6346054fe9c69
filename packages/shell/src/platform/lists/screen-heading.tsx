import type { ReactNode } from 'react';
import styles from './list-page.module.css';

export function ScreenHeading({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      <p>{children}</p>
      {actions && <div>{actions}</div>}
    </div>
  );
}
