import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { listLoggedRecords, type LogEntry } from '@varia/core/contract/administration.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { formatMoment } from '@varia/core/platform/formats/dates.ts';
import { actionLabel } from '@varia/core/platform/history/actions.ts';
import { withMore } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Badge } from '@varia/ui/controls/badge.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { SearchField } from '@varia/ui/controls/search-field.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { useState } from 'react';
import { Link } from 'wouter';
import { Note } from '../../platform/form/layout.tsx';
import { DataTable, type Column } from '../../platform/lists/data-table.tsx';
import { FieldChanges } from '../../platform/lists/field-changes.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import { capitalised } from '../../platform/records/description.ts';

const PAGE_SIZE = 20;
const tones = { added: 'positive', changed: 'neutral', deleted: 'negative' } as const;

const eventLabels = { added: t('Added'), changed: t('Changed'), deleted: t('Deleted') };
const isSignIn = ({ firstRecords }: LogEntry) => firstRecords[0]?.entity === 'signIn';

function EntryDialog({ entry, onClose }: { entry: LogEntry; onClose: () => void }) {
  const [{ q, page }, setSearch] = useState({ q: '', page: 1 });
  const query = useAnswer(
    listLoggedRecords,
    { id: entry.id, q, page, pageSize: PAGE_SIZE },
    { keepsPrevious: true },
  );
  return (
    <Dialog
      title={capitalised(actionLabel(entry))}
      message={t('By {actor}, {date}', { actor: entry.actor, date: formatMoment(entry.at) })}
      size="huge"
      onDismiss={onClose}
    >
      {entry.recordCount > PAGE_SIZE && (
        <SearchField
          label={t('Find a record')}
          value={q}
          onChange={(text) => setSearch({ q: text, page: 1 })}
        />
      )}
      <Loaded failure={t('The entry could not be loaded')} query={query}>
        {({ items, total }) => (
          <div>
            {total === 0 && <Note>{t('No record has that name.')}</Note>}
            {items.map(({ id, entity, label, productId, event, fields }) => (
              <FieldChanges key={id} fields={fields}>
                <strong>
                  {productId && event !== 'deleted' ? (
                    <Link href={pathTo(paths.productDetail, productId)}>{label}</Link>
                  ) : (
                    label
                  )}
                </strong>
                <Soft>{labelOf(entity)}</Soft>
                <Badge tone={tones[event]}>{eventLabels[event]}</Badge>
              </FieldChanges>
            ))}
            {total > PAGE_SIZE && (
              <Pagination
                page={page}
                pageSize={PAGE_SIZE}
                total={total}
                onChange={(next) => setSearch({ q, page: next })}
              />
            )}
          </div>
        )}
      </Loaded>
      <DialogActions>
        <Button onClick={onClose}>{t('Close')}</Button>
      </DialogActions>
    </Dialog>
  );
}

function summaryOf({ firstRecords, recordCount }: LogEntry): string {
  const names = firstRecords.map(({ entity, label }, index) =>
    entity === firstRecords[index - 1]?.entity ? label : `${labelOf(entity)} ${label}`,
  );
  return withMore(names.join(', '), recordCount - names.length);
}

/** A row of changes opens them, field by field. */
export function LogTable({ label, entries }: { label: string; entries: readonly LogEntry[] }) {
  const [open, setOpen] = useState<LogEntry | null>(null);
  const columns: Column<LogEntry, never>[] = [
    { title: t('When'), width: 136, cell: ({ at }) => <Soft>{formatMoment(at)}</Soft> },
    { title: t('Who'), width: '18%', wraps: true, cell: ({ actor }) => actor },
    {
      title: t('What'),
      wraps: true,
      cell: (entry) => {
        const action = capitalised(actionLabel(entry));
        if (isSignIn(entry))
          return (
            <>
              {entry.action === 'failedLogin' ? <Badge tone="caution">{action}</Badge> : action}{' '}
              <Soft>{t('from {address}', { address: entry.firstRecords[0]?.label })}</Soft>
            </>
          );
        return (
          <>
            <button type="button" data-row-link onClick={() => setOpen(entry)}>
              {action}
            </button>{' '}
            <Soft>· {summaryOf(entry)}</Soft>
          </>
        );
      },
    },
  ];
  return (
    <>
      <DataTable label={label} columns={columns} rows={entries} />
      {open && <EntryDialog entry={open} onClose={() => setOpen(null)} />}
    </>
  );
}
