import { uploadImportFile } from '@varia/core/contract/imports.ts';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { FileSpreadsheet } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { ProgressBar } from '../../platform/data/job.tsx';
import { withProgress } from '../../platform/data/with-progress.ts';
import { DropZone } from '../../platform/form/drop-zone.tsx';
import { Card, Note, Stack } from '../../platform/form/layout.tsx';
import { PageFrame } from '../../platform/form/page-frame.tsx';
import { navigate } from '../../platform/navigation/location.ts';
import { EarlierImports } from './earlier-imports.tsx';
import { type Counted, describeCounts } from './wording.ts';

type Outcome = Counted & { refusedRows: number };

export interface StepsProps {
  id: string;
  name: string;
  onLeave: () => void;
  onDone: (outcome: Outcome, downloadRefused?: () => unknown) => void;
}

interface ImportPageProps {
  title: string;
  fileTitle: string;
  hint: string;
  actions: ReactNode;
  /** Where to see what has been imported. */
  result: { label: string; path: string };
  steps: ComponentType<StepsProps>;
}

type Stage =
  | { kind: 'choosing'; problem?: string }
  | { kind: 'uploading'; name: string; share: number; cancel: () => void }
  | { kind: 'previewing'; name: string; id: string }
  | { kind: 'done'; name: string; outcome: Outcome; refused?: () => unknown };

function Done({
  name,
  outcome,
  refused,
  result,
}: Extract<Stage, { kind: 'done' }> & Pick<ImportPageProps, 'result'>) {
  const actions = (
    <>
      {refused && <Button onClick={refused}>{t('Download refused rows')}</Button>}
      <Button onClick={() => navigate(result.path)}>{result.label}</Button>
    </>
  );
  return (
    <Banner tone="positive" actions={actions}>
      {t('{name} is imported. {counts}.', {
        name,
        counts: describeCounts(outcome, 'done') || t('Nothing changed'),
      })}
      {outcome.refusedRows > 0 &&
        ` ${t('Skipped {count, plural, one {# refused row} other {# refused rows}}.', { count: outcome.refusedRows })}`}
    </Banner>
  );
}

export function ImportPage({ title, fileTitle, hint, actions, result, steps: Steps }: ImportPageProps) {
  const [stage, setStage] = useState<Stage>({ kind: 'choosing' });

  async function upload([file, another]: File[]) {
    if (!file) return;
    const { name, size } = file;
    if (another) return setStage({ kind: 'choosing', problem: t('Import one file at a time.') });
    if (size > limits.importMegabytes * 1e6)
      return setStage({
        kind: 'choosing',
        problem: t('{name} is larger than {importMegabytes} MB. Split it and import the parts.', {
          name,
          importMegabytes: limits.importMegabytes,
        }),
      });
    const sending = new AbortController();
    const show = (share: number) =>
      setStage({ kind: 'uploading', name, share, cancel: () => sending.abort() });
    show(0);
    try {
      const { id } = await api.call(
        uploadImportFile,
        {},
        { file, signal: sending.signal, transport: withProgress(show) },
      );
      setStage({ kind: 'previewing', name, id });
    } catch (error) {
      setStage({ kind: 'choosing', problem: sending.signal.aborted ? undefined : messageOf(error) });
    }
  }

  return (
    <PageFrame title={title} actions={actions}>
      {stage.kind === 'previewing' ? (
        <Steps
          {...stage}
          onLeave={() => setStage({ kind: 'choosing' })}
          onDone={(outcome, refused) => setStage({ kind: 'done', name: stage.name, outcome, refused })}
        />
      ) : (
        <Stack>
          {stage.kind === 'done' && <Done {...stage} result={result} />}
          {stage.kind === 'choosing' && stage.problem && <Banner tone="negative">{stage.problem}</Banner>}
          <Card title={fileTitle}>
            {stage.kind === 'uploading' ? (
              <ProgressBar
                step={t('Uploading {name}', { name: stage.name })}
                share={stage.share}
                onCancel={stage.cancel}
              />
            ) : (
              <DropZone
                isSingle
                icon={FileSpreadsheet}
                title={t('Drop a spreadsheet')}
                hint={hint}
                label={t('File to import')}
                accept=".xlsx,.xlsm,.csv,.tsv,.txt"
                onFiles={(files) => void upload(files)}
              />
            )}
            <Note>
              {t(
                'You see every change before anything is written, and can undo the whole import afterwards. An empty cell or a missing column never clears a field.',
              )}
            </Note>
          </Card>
          <EarlierImports onUndone={() => setStage({ kind: 'choosing' })} />
        </Stack>
      )}
    </PageFrame>
  );
}
