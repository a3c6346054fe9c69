import { clsx } from 'clsx';
import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';
import styles from './tones.module.css';

/** A message that stays in the page for as long as it holds. */
export function Banner({
  tone,
  children,
  actions,
}: {
  tone: Tone;
  children: ReactNode;
  actions?: ReactNode;
}) {
  return (
    <div role={tone === 'negative' ? 'alert' : 'status'} className={clsx(styles.banner, styles[tone])}>
      <p>
        {tone === 'negative' ? <CircleAlert /> : <Info />}
        <span>{children}</span>
      </p>
      {actions && <div>{actions}</div>}
    </div>
  );
}
