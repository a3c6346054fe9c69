import { importCustomers, previewCustomers } from '@varia/core/contract/imports.ts';
import { msg, t } from '@varia/core/platform/i18n/translate.ts';
import { customerFields } from '@varia/core/spreadsheets/sheet-fields.ts';
import { useAction } from '@varia/ui/app/use-action.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useEffect, useState } from 'react';
import { isRefusal, showProblem, write } from '../../platform/data/server-data.ts';
import { useField } from '../../platform/form/field.ts';
import { Stack } from '../../platform/form/layout.tsx';
import { holdNavigation } from '../../platform/navigation/location.ts';
import { FileCard } from '../../platform/sheets/file-card.tsx';
import { SheetReading } from '../../platform/sheets/sheet-reading.tsx';
import styles from '../../platform/sheets/sheets.module.css';
import { useSheet } from '../../platform/sheets/use-preview.ts';
import { ImportBar } from './import-bar.tsx';
import type { StepsProps } from './import-page.tsx';
import { PreviewCard } from './preview-card.tsx';

const targets = { groups: { [msg('Customer')]: customerFields } };

export function CustomerSteps({ id, name, onLeave, onDone }: StepsProps) {
  const { query, choices, request, ready } = useSheet(id, (chosen, signal) =>
    api.call(previewCustomers, { ...chosen, id }, { signal }),
  );
  const { data: preview } = query;
  const skip = useField(false);
  const [isStale, setStale] = useState(false);
  // A session that ends must leave the choices on screen, like a form.
  useEffect(() => holdNavigation(() => false), []);

  const { start, isBusy } = useAction(async (fingerprint: string) => {
    try {
      onDone(
        await write(importCustomers, {
          ...request,
          id,
          fileName: name,
          fingerprint,
          skipRefused: skip.value,
        }),
      );
    } catch (failure) {
      setStale(isRefusal(failure, 'stale'));
      await (isRefusal(failure, 'stale') ? query.refetch() : showProblem(t('Nothing was imported'), failure));
    }
  });

  function bar() {
    if (isBusy || query.isFetching) return <output>{isBusy ? t('Saving') : t('Reading the file')}</output>;
    if (!preview || query.error) return <output>{t('The file could not be previewed')}</output>;
    return (
      <ImportBar
        {...{ preview, isStale, skip }}
        whenSame={t('The customers have all of this already')}
        isReady={ready !== undefined}
        onImport={() => start(preview.fingerprint)}
      />
    );
  }
  return (
    <Stack>
      <div inert={isBusy}>
        <Stack>
          <FileCard name={name} file={preview?.file} choices={choices} onLeave={onLeave} />
          <SheetReading query={query} choices={choices} targets={targets} isBrief={false} />
          {preview?.obstacles.length === 0 && (
            <PreviewCard preview={{ ...preview, outdated: [], outdatedCount: 0 }} />
          )}
        </Stack>
      </div>
      <section className={styles.bar} aria-label={t('Import')}>
        {bar()}
      </section>
    </Stack>
  );
}
