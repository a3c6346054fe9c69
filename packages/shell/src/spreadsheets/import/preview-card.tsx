import type { ImportPreview, PreviewEntry } from '@varia/core/contract/imports.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { withMore } from '@varia/core/platform/i18n/lists.ts';
import { t, tAs } from '@varia/core/platform/i18n/translate.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { RadioGroup } from '@varia/ui/controls/radio-group.tsx';
import { Pagination } from '@varia/ui/lists/pagination.tsx';
import { Download } from 'lucide-react';
import { useState } from 'react';
import type { Field } from '../../platform/form/field.ts';
import { FlagInput } from '../../platform/form/inputs.tsx';
import { Card, Columns, Note } from '../../platform/form/layout.tsx';
import { FieldChanges } from '../../platform/lists/field-changes.tsx';
import { Soft } from '../../platform/lists/list-page.tsx';
import styles from '../../platform/sheets/sheets.module.css';
import { type Counted, countsInWords } from './wording.ts';
import { ProblemList } from '../../platform/sheets/problems.tsx';

const PAGE_SIZE = 10;
const KINDS = ['refused', 'updated', 'created', 'outdated', 'unchanged'] as const;
const labels = {
  created: t('New'),
  updated: tAs('preview', 'Changed'),
  unchanged: t('Left alone'),
  refused: t('Refused'),
  outdated: t('Outdated'),
};
const LONGEST_TEXT = 120;

function Entry({ entry, isNew }: { entry: PreviewEntry; isNew: boolean }) {
  const shortened = (text: string) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);
  return (
    <FieldChanges fields={isNew ? [] : entry.fields}>
      <strong>{entry.label}</strong>
      <Soft>
        {entry.entity === 'product'
          ? t('Product, row {row}', { row: entry.row })
          : entry.entity === 'customer'
            ? t('Row {row}', { row: entry.row })
            : t('Variation, row {row}', { row: entry.row })}
      </Soft>
      {isNew && (
        <p className={styles.values}>
          {entry.fields.map(({ field, fieldLabel, after }) => (
            <span key={field}>
              <Soft>{fieldLabel}</Soft> {shortened(after)}
            </span>
          ))}
        </p>
      )}
    </FieldChanges>
  );
}

function Records({ preview, takeBack, onDownload }: PreviewCardProps) {
  const countOf = (kind: (typeof KINDS)[number]) =>
    kind === 'refused'
      ? preview.refusedRows
      : kind === 'outdated'
        ? preview.outdatedCount
        : [preview.products, preview.variations, preview.customers].reduce(
            (sum, counts) => sum + (counts?.[kind] ?? 0),
            0,
          );
  const [view, setView] = useState<{ kind?: (typeof KINDS)[number]; page: number }>({ page: 1 });
  const kind = view.kind ?? KINDS.find((each) => countOf(each) > 0) ?? 'created';
  const listed = preview[kind].length;
  const page = Math.min(view.page, Math.ceil(listed / PAGE_SIZE) || 1);
  const pageOf = <Item,>(items: Item[]) => items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const { start, isBusy } = useAction(async () => onDownload?.(kind === 'refused' ? 'refused' : 'changes'));

  const action = onDownload && kind !== 'unchanged' && kind !== 'outdated' && listed > 0 && (
    <Button disabled={isBusy} onClick={() => start()}>
      <Download />
      {kind === 'refused' ? t('Download refused rows') : t('Download all changes')}
    </Button>
  );
  return (
    <Card title={t('Preview')} actions={action}>
      {takeBack && preview.outdatedCount > 0 && (
        <Banner tone="caution" actions={<FlagInput label={t('Take those changes back')} field={takeBack} />}>
          {t(
            '{count, plural, one {# record in this export has} other {# records in this export have}} been changed or deleted since it was made.',
            { count: preview.outdatedCount },
          )}{' '}
          {takeBack.value
            ? t('The file brings back the older values.')
            : t('The newer values stay, and only the cells that were edited are imported.')}
        </Banner>
      )}
      <div className={styles.tabs}>
        <RadioGroup
          label={t('Show')}
          look="segments"
          choices={(['created', 'updated', 'unchanged', 'refused', 'outdated'] as const)
            .filter((value) => value !== 'outdated' || preview.outdatedCount > 0 || value === kind)
            .map((value) => ({
              value,
              label: `${labels[value]} ${formatNumber(countOf(value))}`,
            }))}
          value={kind}
          onChange={(next) => setView({ kind: next, page: 1 })}
        />
      </div>
      <Note>
        {kind === 'refused'
          ? t('{count, plural, one {# row} other {# rows}}', { count: preview.refusedRows })
          : kind === 'outdated'
            ? t(
                'These have been changed or deleted since the export. Their cells were not edited in the file, and would bring back the older values.',
              )
            : countsInWords(preview, kind)}
      </Note>
      {kind === 'refused' ? (
        <ProblemList label={t('Refused')} problems={pageOf(preview.refused)} />
      ) : (
        <div>
          {pageOf(preview[kind]).map((entry) => (
            <Entry key={`${entry.entity} ${entry.row}`} entry={entry} isNew={kind === 'created'} />
          ))}
        </div>
      )}
      {listed > PAGE_SIZE && (
        <Pagination
          page={page}
          pageSize={PAGE_SIZE}
          total={listed}
          onChange={(next) => setView({ kind, page: next })}
        />
      )}
      {listed < countOf(kind) && (
        <Note>
          {t('The first {listed} are listed here.', { listed: formatNumber(listed) })}
          {action && ` ${t('The download has them all.')}`}
        </Note>
      )}
    </Card>
  );
}

interface PreviewCardProps {
  preview: Counted & Partial<Pick<ImportPreview, 'lookups'>> & Omit<ImportPreview, keyof Counted | 'lookups'>;
  takeBack?: Field<boolean>;
  onDownload?: (of: 'refused' | 'changes') => Promise<unknown>;
}

export function PreviewCard(props: PreviewCardProps) {
  const { lookups } = props.preview;
  // The preview itself shows what is outdated.
  const warnings = props.preview.warnings.filter(({ code }) => code !== 'outdated');
  const aside = (
    <>
      {warnings.length > 0 && (
        <Card title={t('Worth knowing')}>
          <ProblemList label={t('Worth knowing')} problems={warnings} />
        </Card>
      )}
      {lookups && (
        <Card title={t('Also added')}>
          {lookups.length === 0 ? (
            <Note>{t('No category, material or other lookup is new.')}</Note>
          ) : (
            <ul className={styles.notes}>
              {lookups.map(({ kind, count, names }) => (
                <li key={kind}>
                  <strong>{kind}:</strong> {withMore(names.join(', '), count - names.length)}
                </li>
              ))}
            </ul>
          )}
        </Card>
      )}
    </>
  );
  if (!lookups && warnings.length === 0) return <Records {...props} />;
  return (
    <Columns aside={aside}>
      <Records {...props} />
    </Columns>
  );
}
