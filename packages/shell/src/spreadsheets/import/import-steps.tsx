import {
  applyImport,
  downloadImportReport,
  previewImport,
  type ImportChoices,
} from '@varia/core/contract/imports.ts';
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
import { Stack } from '../../platform/form/layout.tsx';
import { holdNavigation } from '../../platform/navigation/location.ts';
import styles from '../../platform/sheets/sheets.module.css';
import { PreviewCard } from './preview-card.tsx';
import { useChoices } from './use-choices.ts';
import type { Problem } from '../../platform/sheets/problems.tsx';
import { Question } from '../../platform/sheets/question.tsx';
import { SheetReading } from '../../platform/sheets/sheet-reading.tsx';
import { usePreview } from '../../platform/sheets/use-preview.ts';
import { ImportBar } from './import-bar.tsx';
import type { StepsProps } from './import-page.tsx';
import { ProductFileCard } from './product-file-card.tsx';
import { productAnswers, productTargets } from './product-sheet.ts';

function useProductPreview(id: string, choices: ImportChoices, enabled: boolean) {
  const [jobId, setJobId] = useState<string | null>(null);
  function load(signal: AbortSignal) {
    const own = newUuid();
    setJobId(own);
    signal.addEventListener('abort', () => cancel(own));
    return api.call(previewImport, { id, choices, jobId: own }, { signal });
  }
  const query = usePreview([id, choices], load, enabled);
  return { query, jobId: query.isFetching ? jobId : null };
}

export function ImportSteps({ id, name, onLeave, onDone }: StepsProps) {
  const { request: choices, isReady, fieldsWith } = useChoices();
  const { query, jobId } = useProductPreview(id, choices, isReady);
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
    const whenSame =
      preview.outdatedCount > 0
        ? t('Only outdated cells differ from the catalogue')
        : t('The catalogue has all of this already');
    return (
      <ImportBar
        {...{ preview, whenSame, isStale, isReady, skip }}
        onImport={() => void apply(preview.fingerprint)}
      />
    );
  }

  const file = preview?.file ?? null;
  const questionOf = (obstacle: Problem) => (
    <Question obstacle={obstacle} choices={chosen} answers={productAnswers(obstacle, file, chosen.value)}>
      {obstacle.code === 'choose_supplier' &&
        file?.suppliers.map((supplier) => (
          <Button key={supplier.id} onClick={() => supplierId.update(() => supplier.id)}>
            {supplier.name}
          </Button>
        ))}
    </Question>
  );
  // WooCommerce's export has forty columns, which need a look only if its language is not one that Varia knows.
  const isShops = file?.layout === 'woocommerce' && file.priceColumns.length === 0;

  return (
    <Stack>
      <div inert={job.id !== null}>
        <Stack>
          <ProductFileCard
            name={name}
            file={preview?.file}
            choices={chosen}
            supplierId={supplierId}
            onLeave={onLeave}
          />
          <SheetReading
            query={query}
            choices={chosen}
            targets={productTargets}
            isBrief={isShops}
            questionOf={questionOf}
          />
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
