import { listImports, undoImport, type ImportRun } from '@varia/core/api/endpoints/imports.ts';
import { formatMoment } from '@varia/core/formats/dates.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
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
import styles from './import.module.css';
import { describeCounts } from './wording.ts';

const PAGE_SIZE = 10;
const MOST_LISTED = 200;

export function EarlierImports({ onUndone }: { onUndone: () => void }) {
  const [page, setPage] = useState(1);
  const { data } = useAnswer(listImports, { page, pageSize: PAGE_SIZE }, { keepsPrevious: true });
  const job = useJob();

  async function undo({ id, fileName }: ImportRun) {
    const message =
      'What it added is deleted, and what it changed gets its old value back. A product in which that has been edited since is left as it is.';
    if (!(await askToConfirm({ title: `Undo the import of ${fileName}?`, message, okLabel: 'Undo' }))) return;
    try {
      const { undone, left } = await job.run((jobId) => write(undoImport, { id, jobId }));
      const title = `Undone for ${formatCount(undone, 'product')}`;
      onUndone();
      if (left.length === 0) return notify(title, { tone: 'positive' });
      const details = left.slice(0, MOST_LISTED).map(({ label, reason }) => `${label}: ${reason}`);
      await showReport({
        title,
        message: `Left as ${left.length === 1 ? 'it is' : 'they are'}: ${formatCount(left.length, 'product')}.`,
        details,
      });
    } catch (error) {
      if (isRefusal(error, 'cancelled')) notify(error.message);
      else await showProblem('Nothing was undone', error);
    }
  }

  const columns: Column<ImportRun, never>[] = [
    {
      title: 'File',
      wraps: true,
      cell: (run) => (
        <>
          {run.fileName} <Soft>{describeCounts(run, ['added', 'changed'])}</Soft>
        </>
      ),
    },
    { title: 'Who', width: '16%', hiddenWhen: 'narrow', cell: ({ actor }) => actor },
    { title: 'When', width: 136, hiddenWhen: 'narrow', cell: ({ at }) => <Soft>{formatMoment(at)}</Soft> },
    {
      title: 'Undo',
      width: 92,
      cell: (run) =>
        run.undoneAt ? (
          <Badge>Undone</Badge>
        ) : (
          <Button
            look="link"
            aria-label={`Undo ${run.fileName}`}
            disabled={job.id !== null}
            onClick={() => void undo(run)}
          >
            Undo
          </Button>
        ),
    },
  ];
  if (!data || data.total === 0) return null;
  return (
    <Card title="Earlier imports">
      {job.id && <JobProgress id={job.id} />}
      <div className={styles.table}>
        <DataTable label="Earlier imports" columns={columns} rows={data.items} />
        {data.total > PAGE_SIZE && (
          <Pagination page={page} pageSize={PAGE_SIZE} total={data.total} onChange={setPage} />
        )}
      </div>
    </Card>
  );
}
