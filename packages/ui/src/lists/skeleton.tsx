import { t } from '@varia/core/platform/i18n/translate.ts';
import styles from './skeleton.module.css';

/** Stands in for a list on its first load. */
export function Skeleton({ rows, height }: { rows: number; height: number }) {
  return (
    <output aria-label={t('Loading')} className={styles.skeleton}>
      {Array.from({ length: rows }, (_, index) => (
        <span key={index} className={styles.row} style={{ height }} />
      ))}
    </output>
  );
}
