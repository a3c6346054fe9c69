import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { type ReactNode, useId } from 'react';
import styles from './jump-bar.module.css';

/** The parts of a long page, under a bar that stays in view and jumps to each. */
export function PartsWithBar({ parts }: { parts: readonly ({ name: string; content: ReactNode } | null)[] }) {
  const id = useId();
  const shown = parts.filter((part) => part !== null);
  function jump(index: number) {
    const part = document.getElementById(`${id}-${index}`);
    part?.scrollIntoView();
    part?.focus({ preventScroll: true });
  }
  return (
    <div className={styles.parts}>
      <nav aria-label={t('Parts of this page')}>
        {shown.map(({ name }, index) => (
          <Button key={name} look="quiet" onClick={() => jump(index)}>
            {name}
          </Button>
        ))}
      </nav>
      {shown.map(({ name, content }, index) => (
        <div key={name} id={`${id}-${index}`} tabIndex={-1}>
          {content}
        </div>
      ))}
    </div>
  );
}
