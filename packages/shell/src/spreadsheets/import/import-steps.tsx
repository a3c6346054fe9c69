import { keepPreviousData, useQuery } from '@tanstack/react-query';
import {
  applyImport,
  downloadImportReport,
  previewImport,
  type ImportChoices,
} from '@varia/core/contract/imports.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { newUuid } from '@varia/core/platform/api/repeats.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { notify } from '@varia/ui/notices/notices.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useEffect, useState } from 'react';
import { download } from '../../platform/data/download.ts';
import { cancel, JobProgress, useJob } from '../../platform/data/job.tsx';
import { isRefusal, refreshAll, showProblem } from '../../platform/data/server-data.ts';
import { part, useField, withDefault } from '../../platform/form/field.ts';
import { FlagInput } from '../../platform/form/inputs.tsx';
import { Stack } from '../../platform/form/layout.tsx';
import { holdNavigation } from '../../platform/navigation/location.ts';
import { ColumnsCard } from './columns-card.tsx';
import { FileCard } from './file-card.tsx';
import styles from './import.module.css';
import { PreviewCard } from './preview-card.tsx';
import { Question } from './question.tsx';
import { useChoices } from './use-choices.ts';
import { describeCounts } from './wording.ts';

interface ImportStepsProps {
  id: string;
  name: string;
  onLeave: () => void;
  onDone: (outcome: OutputOf<typeof applyImport>, downloadRefused?: () => unknown) => void;
}

function usePreview(id: string, choices: ImportChoices, enabled: boolean) {
  const [jobId, setJobId] = useState<string | null>(null);
  const query = useQuery({
    queryKey: [previewImport.path, id, choices],
    queryFn({ signal }) {
      const own = newUuid();
      setJobId(own);
      signal.addEventListener('abort', () => cancel(own));
      return api.call(previewImport, { id, choices, jobId: own }, { signal });
    },
    enabled,
    placeholderData: keepPreviousData,
    // What is on screen is what the user agrees to, so it never changes by itself.
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });
  return { query, jobId: query.isFetching ? jobId : null };
}

export function ImportSteps({ id, name, onLeave, onDone }: ImportStepsProps) {
  const { request: choices, isReady, fieldsWith } = useChoices();
  const { query, jobId } = usePreview(id, choices, isReady);
  const { data: preview, error } = query;
  const { choices: chosen, supplierField: supplierId } = fieldsWith(preview?.file?.remembered);
  const skip = useField(false);
  const [isStale, setStale] = useState(false);
  const job = useJob();
  // A session that ends must leave the choices on screen, like a form.
  useEffect(() => holdNavigation(() => false), []);

  const report = (of: 'refused' | 'changes') =>
    download(downloadImportReport, { id, choices, of }, `${name.replace(/\.\w+$/, '')} ${of}.xlsx`);

  async function apply(fingerprint: string) {
    setStale(false);
    try {
      const outcome = await job.run((own) =>
        api.call(applyImport, {
          id,
          choices,
          fileName: name,
          fingerprint,
          skipRefused: skip.value,
          jobId: own,
        }),
      );
      onDone(outcome, outcome.refusedRows > 0 ? () => report('refused') : undefined);
      refreshAll();
    } catch (failure) {
      if (isRefusal(failure, 'cancelled')) return notify(failure.message);
      if (!isRefusal(failure, 'stale')) return showProblem(t('Nothing was imported'), failure);
      setStale(true);
      void query.refetch();
    }
  }

  function bar() {
    if (job.id) return <JobProgress id={job.id} />;
    if (jobId) return <JobProgress key={jobId} id={jobId} onCancel={preview ? null : onLeave} />;
    if (!preview || error) return <output>{t('The file could not be previewed')}</output>;
    const { obstacles, refusedRows, fingerprint } = preview;
    const effect = describeCounts(preview, 'planned');
    const idle =
      obstacles.length > 0
        ? t('See above for what stands in the way')
        : refusedRows > 0
          ? t('No row that can be taken changes anything')
          : preview.outdatedCount > 0
            ? t('Only outdated cells differ from the catalogue')
            : t('The catalogue has all of this already');
    return (
      <>
        <output>
          {isStale && `${t('Nothing was imported: look at the new preview.')} `}
          {effect || idle}
        </output>
        {refusedRows > 0 && effect && (
          <FlagInput
            label={t('Skip {count, plural, one {# refused row} other {# refused rows}}', {
              count: refusedRows,
            })}
            field={skip}
          />
        )}
        <Button
          look="primary"
          disabled={!effect || !isReady || (refusedRows > 0 && !skip.value)}
          onClick={() => void apply(fingerprint)}
        >
          {t('Import')}
        </Button>
      </>
    );
  }

  return (
    <Stack>
      <div inert={job.id !== null}>
        <Stack>
          <FileCard
            name={name}
            file={preview?.file}
            choices={chosen}
            supplierId={supplierId}
            onLeave={onLeave}
          />
          {error && (
            <Banner
              tone="negative"
              actions={<Button onClick={() => void query.refetch()}>{t('Retry')}</Button>}
            >
              {messageOf(error)}
            </Banner>
          )}
          {preview?.obstacles.map((obstacle) => (
            <Question
              key={obstacle.message}
              obstacle={obstacle}
              file={preview.file}
              choices={chosen}
              onSupplier={(picked) => supplierId.update(() => picked)}
            />
          ))}
          {preview?.file && preview.file.columns.length > 0 && (
            <ColumnsCard file={preview.file} choices={chosen} />
          )}
          {isStale && (
            <Banner tone="caution">
              {t(
                'Somebody has changed the catalogue since the preview, so nothing was imported. This is what the file would do now.',
              )}
            </Banner>
          )}
          {preview?.obstacles.length === 0 && (
            <PreviewCard
              preview={preview}
              takeBack={withDefault(part(chosen, 'takeBack'), false)}
              onDownload={report}
            />
          )}
        </Stack>
      </div>
      <section className={styles.bar} aria-label={t('Import')}>
        {bar()}
      </section>
    </Stack>
  );
}
