import type { SheetReport } from '@varia/core/contract/imports.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Soft } from '../lists/list-page.tsx';
import styles from './sheets.module.css';

export type Problem = SheetReport['obstacles'][number];

export function placeOf({ row, column }: { row?: number; column?: string }): string {
  return row === undefined
    ? ''
    : `${column ? t('Row {row}, {column}:', { row, column }) : t('Row {row}:', { row })} `;
}

export const ProblemList = ({
  label,
  problems,
}: {
  label: string;
  problems: (Problem & { more?: number })[];
}) => (
  <ul className={styles.notes} aria-label={label}>
    {problems.map(({ more = 0, ...problem }, index) => (
      <li key={index}>
        <strong>{placeOf(problem)}</strong>
        {problem.message}{' '}
        {more > 0 && <Soft>{t('And {more} more like it.', { more: formatNumber(more) })}</Soft>}
      </li>
    ))}
  </ul>
);
