import { useId, type ReactNode } from 'react';
import styles from './record.module.css';

interface CardProps {
  title: string;
  /** Shown beside the title. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Card({ title, actions, children }: CardProps) {
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** Two thirds and one third. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.columns}>
      <div className={styles.stack}>{children}</div>
      <div className={styles.stack}>{aside}</div>
    </div>
  );
}

export const Stack = ({ children }: { children: ReactNode }) => (
  <div className={styles.stack}>{children}</div>
);

/** Fields side by side, as far as there is room. */
export const Row = ({ isTight, children }: { isTight?: boolean; children: ReactNode }) => (
  <div className={styles.row} data-tight={isTight}>
    {children}
  </div>
);

export const Note = ({ children }: { children: ReactNode }) => <p className={styles.note}>{children}</p>;

/** Shows its fields either way, but lets them be changed only if the user may. */
export const EditableIf = ({ may, children }: { may: boolean; children: ReactNode }) =>
  may ? (
    children
  ) : (
    <fieldset disabled style={{ display: 'contents' }}>
      {children}
    </fieldset>
  );
