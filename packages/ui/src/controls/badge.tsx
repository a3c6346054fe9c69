import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './tones.module.css';

export type Tone = 'neutral' | 'positive' | 'caution' | 'negative';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={clsx(styles.badge, styles[tone])}>{children}</span>;
}
