import type { SheetReport } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { useState, type ReactNode } from 'react';
import { isRefusal, showProblem } from '../data/server-data.ts';
import { Card, Note, Stack } from '../form/layout.tsx';
import { type Column, DataTable } from '../lists/data-table.tsx';
import type { Targets } from './columns-card.tsx';
import { FileCard } from './file-card.tsx';
import { type Problem, ProblemList } from './problems.tsx';
import { SheetReading, type SheetState } from './sheet-reading.tsx';
import styles from './sheets.module.css';

const PAGE_SIZE = 50;
const MOST_LISTED = 200;

export function PreviewTable<Row extends { id: number | string }>(props: {
  columns: Column<Row, never>[];
  rows: Row[];
}) {
  const { columns, rows } = props;
  const [wanted, setPage] = useState(1);
  const page = Math.min(wanted, Math.ceil(rows.length / PAGE_SIZE));
  if (rows.length === 0) return null;
  return (
    <div className={styles.lines}>
      <DataTable
        label={t('Preview')}
        columns={columns}
        rows={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
      />
      {rows.length > PAGE_SIZE && (
        <Pagination page={page} pageSize={PAGE_SIZE} total={rows.length} onChange={setPage} />
      )}
    </div>
  );
}

interface SheetDialogProps extends SheetState<SheetReport & { refused: Problem[] }> {
  title: string;
  fileName: string;
  targets: Targets;
  okLabel: string;
  /** Undefined while there is nothing to take. */
  take: (() => Promise<unknown>) | undefined;
  onClose: () => void;
  /** The rows as they were understood. */
  children: ReactNode;
}

/** A sheet that goes into the record at hand: its questions, its preview, and how it was read. */
export function SheetDialog({
  title,
  fileName,
  query,
  choices,
  targets,
  okLabel,
  take,
  onClose,
  children,
}: SheetDialogProps) {
  const { data: preview } = query;
  const { start, isBusy } = useAction(async () => {
    try {
      await take?.();
    } catch (error) {
      if (isRefusal(error, 'stale')) void query.refetch();
      void showProblem(t('Nothing was changed'), error);
    }
  });
  const isRead = preview?.obstacles.length === 0;
  const count = new Set(preview?.refused.map(({ row }) => row)).size;
  return (
    <Dialog title={title} size="huge" isPersistent={isBusy} onDismiss={onClose}>
      <Stack>
        {!preview && !query.error && <Note>{t('Reading…')}</Note>}
        <SheetReading
          query={query}
          choices={choices}
          targets={targets}
          isBrief={preview?.obstacles.every(({ code }) => code === 'ambiguous_number') ?? true}
        />
        {isRead && count > 0 && (
          <Banner tone="caution">
            {t('{count, plural, one {# row is} other {# rows are}} left out:', { count })}
            <ProblemList label={t('Refused')} problems={preview.refused.slice(0, MOST_LISTED)} />
          </Banner>
        )}
        {isRead && children}
        {isRead && preview.warnings.length > 0 && (
          <Card title={t('Worth knowing')}>
            <ProblemList label={t('Worth knowing')} problems={preview.warnings} />
          </Card>
        )}
        {preview && <FileCard name={fileName} file={preview.file} choices={choices} />}
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>{t('Cancel')}</Button>
        <Button look="primary" disabled={!take} aria-disabled={isBusy || undefined} onClick={() => start()}>
          {isBusy ? t('Working…') : okLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
