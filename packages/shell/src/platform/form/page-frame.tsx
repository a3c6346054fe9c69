import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './record.module.css';

export interface PageFrameProps {
  title: string;
  back?: { label: string; href: string };
  badges?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A page of cards under a title. */
export function PageFrame({ title, back, badges, actions, children }: PageFrameProps) {
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        {back && (
          <Link href={back.href} className={styles.back} aria-label={back.label} title={back.label}>
            <ArrowLeft />
          </Link>
        )}
        <h1>{title}</h1>
        {badges}
        <div>{actions}</div>
      </header>
      {children}
    </div>
  );
}
