import { listImports, undoImport, type ImportRun } from '@varia/core/contract/imports.ts';
import { formatMoment } from '@varia/core/platform/formats/dates.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { askToConfirm, showReport } from '@varia/ui/dialogs/dialogs.ts';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { useState } from 'react';
import { JobProgress, useJob } from '../../platform/data/job.tsx';
import { isRefusal, showProblem, write } from '../../platform/data/server-data.ts';
import { Card } from '../../platform/form/layout.tsx';
import { DataTable, type Column } from '../../platform/lists/data-table.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import styles from '../../platform/sheets/sheets.module.css';
import { describeCounts } from './wording.ts';

const PAGE_SIZE = 10;
const MOST_LISTED = 200;

export function EarlierImports({ onUndone }: { onUndone: () => void }) {
  const [page, setPage] = useState(1);
  const { data } = useAnswer(listImports, { page, pageSize: PAGE_SIZE }, { keepsPrevious: true });
  const job = useJob();

  async function undo({ id, fileName, customers }: ImportRun) {
    const message = t(
      'What it added is deleted, and what it changed gets its old value back. What has been edited since is left as it is.',
    );
    if (
      !(await askToConfirm({
        title: t('Undo the import of {fileName}?', { fileName }),
        message,
        okLabel: t('Undo'),
      }))
    )
      return;
    try {
      const { undone, left } = await job.run((jobId) => write(undoImport, { id, jobId }));
      const title = customers
        ? t('Undone for {count, plural, one {# customer} other {# customers}}', { count: undone })
        : t('Undone for {count, plural, one {# product} other {# products}}', { count: undone });
      onUndone();
      if (left.length === 0) return notify(title, { tone: 'positive' });
      const details = left.slice(0, MOST_LISTED).map(({ label, reason }) => `${label}: ${reason}`);
      await showReport({
        title,
        message: t('{count, plural, one {# is left as it is} other {# are left as they are}}:', {
          count: left.length,
        }),
        details,
      });
    } catch (error) {
      if (isRefusal(error, 'cancelled')) notify(error.message);
      else await showProblem(t('Nothing was undone'), error);
    }
  }

  const columns: Column<ImportRun, never>[] = [
    {
      title: t('File'),
      wraps: true,
      cell: (run) => (
        <>
          {run.fileName} <Soft>{describeCounts(run, 'done')}</Soft>
        </>
      ),
    },
    { title: t('Who'), width: '16%', hiddenWhen: 'narrow', cell: ({ actor }) => actor },
    { title: t('When'), width: 136, hiddenWhen: 'narrow', cell: ({ at }) => <Soft>{formatMoment(at)}</Soft> },
    {
      title: t('Undo'),
      width: 92,
      cell: (run) =>
        run.undoneAt ? (
          <Badge>{t('Undone')}</Badge>
        ) : (
          <Button
            look="link"
            aria-label={t('Undo {fileName}', { fileName: run.fileName })}
            disabled={job.id !== null}
            onClick={() => void undo(run)}
          >
            {t('Undo')}
          </Button>
        ),
    },
  ];
  if (!data || data.total === 0) return null;
  return (
    <Card title={t('Earlier imports')}>
      {job.id && <JobProgress id={job.id} />}
      <div className={styles.table}>
        <DataTable label={t('Earlier imports')} columns={columns} rows={data.items} />
        {data.total > PAGE_SIZE && (
          <Pagination page={page} pageSize={PAGE_SIZE} total={data.total} onChange={setPage} />
        )}
      </div>
    </Card>
  );
}
