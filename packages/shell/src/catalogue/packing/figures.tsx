import type { ReactNode } from 'react';
import styles from './packing.module.css';

export interface Figure {
  name: string;
  value: ReactNode;
  /** A problem stands in place of a figure. */
  look?: 'sum' | 'problem';
}

export function Figures({ title, figures }: { title: string; figures: (Figure | false)[] }) {
  return (
    <section className={styles.figures} aria-label={title}>
      <h3>{title}</h3>
      <dl>
        {figures
          .filter((figure) => figure !== false)
          .map(({ name, value, look }, index) => (
            <div key={index} data-look={look}>
              <dt>{name}</dt> <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}

export const FigureColumns = ({ children }: { children: ReactNode }) => (
  <div className={styles.columns}>{children}</div>
);
