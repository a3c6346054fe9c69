import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import styles from './pagination.module.css';

interface PaginationProps {
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
}

export function lastPage(total: number, pageSize: number): number {
  return Math.max(1, Math.ceil(total / pageSize));
}

export function Pagination({ page, pageSize, total, onChange }: PaginationProps) {
  const last = lastPage(total, pageSize);
  const pages = [...new Set([1, page - 1, page, page + 1, last])].filter(
    (number) => number >= 1 && number <= last,
  );
  const range = `${formatNumber((page - 1) * pageSize + 1)}–${formatNumber(Math.min(page * pageSize, total))}`;
  return (
    <nav aria-label={t('Pages')} className={styles.pagination}>
      <span>{t('{range} of {total}', { range, total: formatNumber(total) })}</span>
      {last > 1 && (
        <div>
          <IconButton
            icon={ChevronLeft}
            label={t('Previous page')}
            disabled={page <= 1}
            onClick={() => onChange(page - 1)}
          />
          {pages.map((number, index) => (
            <Fragment key={number}>
              {number - (pages[index - 1] ?? 0) > 1 && <span aria-hidden="true">…</span>}
              <Button
                look={number === page ? 'plain' : 'quiet'}
                aria-label={t('Page {number}', { number })}
                aria-current={number === page && 'page'}
                onClick={() => onChange(number)}
              >
                {number}
              </Button>
            </Fragment>
          ))}
          <IconButton
            icon={ChevronRight}
            label={t('Next page')}
            disabled={page >= last}
            onClick={() => onChange(page + 1)}
          />
        </div>
      )}
    </nav>
  );
}
