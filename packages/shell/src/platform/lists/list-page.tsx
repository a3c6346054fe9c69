import type { Page } from '@varia/core/platform/api/paging.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { LoadFailed, NoMatches } from '@varia/ui/lists/empty-state.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import type { ReactNode } from 'react';
import styles from './list-page.module.css';
import { ScreenHeading } from './screen-heading.tsx';

interface ListPageProps<Row> {
  title: string;
  /** How to say a number of rows: `12 products`. */
  count: (total: number) => string;
  query: {
    shown: { input: { page: number; pageSize: number }; answer: Page<Row> } | undefined;
    error: unknown;
    isStale: boolean;
    retry: () => void;
  };
  actions?: ReactNode;
  /** Between the heading and the toolbar. */
  lead?: ReactNode;
  toolbar: ReactNode;
  /** Under the list, and kept in view. */
  footer?: ReactNode;
  /** Given while a search or filter is on. */
  onClearSearch: (() => void) | undefined;
  onPageChange: (page: number) => void;
  nothingYet: ReactNode;
  children: (rows: Row[]) => ReactNode;
}

export const Soft = ({ children }: { children: ReactNode }) => (
  <span className={styles.soft}>{children}</span>
);

export const Toolbar = ({ children }: { children: ReactNode }) => (
  <div className={styles.toolbar}>{children}</div>
);

/** The frame and the states that every list has. The rows' markup is each screen's own. */
export function ListPage<Row>({
  title,
  count,
  query,
  actions,
  lead,
  toolbar,
  footer,
  onClearSearch,
  onPageChange,
  nothingYet,
  children,
}: ListPageProps<Row>) {
  const { shown, error, isStale, retry } = query;

  function body() {
    if (error)
      return (
        <LoadFailed
          title={t('The {list} could not be loaded', { list: title.toLowerCase() })}
          error={error}
          onRetry={retry}
        />
      );
    if (!shown) return <Skeleton rows={8} height={36} />;
    const { input, answer } = shown;
    if (answer.total === 0) return onClearSearch ? <NoMatches onClear={onClearSearch} /> : nothingYet;
    return (
      <>
        {children(answer.items)}
        <Pagination
          page={input.page}
          pageSize={input.pageSize}
          total={answer.total}
          onChange={onPageChange}
        />
      </>
    );
  }

  return (
    <div className={styles.page}>
      <ScreenHeading title={title} actions={actions}>
        <output>{shown && count(shown.answer.total)}</output>
      </ScreenHeading>
      {lead}
      <Toolbar>{toolbar}</Toolbar>
      <div className={styles.card} aria-busy={isStale}>
        {body()}
      </div>
      {footer}
    </div>
  );
}
