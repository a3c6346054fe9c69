import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { CloudOff, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text: ReactNode;
  tone?: 'negative';
  /** A heading of this level, where the state is all that the page or its part shows. */
  heading?: 'h1' | 'h2';
  /** The one thing to do about it. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  text,
  tone,
  heading: Heading = 'h2',
  children,
}: EmptyStateProps) {
  return (
    <div className={styles.state} data-tone={tone} role={tone && 'alert'}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <Heading>{title}</Heading>
      <p>{text}</p>
      {children && <div className={styles.action}>{children}</div>}
    </div>
  );
}

export function NoMatches({ onClear }: { onClear: () => void }) {
  return (
    <EmptyState
      icon={SearchX}
      title={t('No matches')}
      text={t('Check the spelling, or try fewer words and filters.')}
    >
      <Button onClick={onClear}>{t('Clear search and filters')}</Button>
    </EmptyState>
  );
}

export function LoadFailed({
  title,
  error,
  onRetry,
}: {
  title: string;
  error: unknown;
  onRetry: () => void;
}) {
  return (
    <EmptyState icon={CloudOff} tone="negative" title={title} text={messageOf(error)}>
      <Button onClick={onRetry}>{t('Retry')}</Button>
    </EmptyState>
  );
}
