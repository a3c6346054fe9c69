import { useQuery } from '@tanstack/react-query';
import { cancelJob, getJob, type Progress } from '@varia/core/contract/jobs.ts';
import { newUuid } from '@varia/core/platform/api/repeats.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { useEffect, useState } from 'react';
import styles from './job.module.css';

/** Cancel appears where the button that started the work was, and must not take the second click of a double click. */
const DOUBLE_CLICK_MS = 700;

export const cancel = (id: string) => void api.call(cancelJob, { id }).catch(console.error);

/** One long call at a time. `id` is null while there is none. */
export function useJob() {
  const [id, setId] = useState<string | null>(null);
  function run<Result>(call: (jobId: string) => Promise<Result>): Promise<Result> {
    const jobId = newUuid();
    setId(jobId);
    return call(jobId).finally(() => setId(null));
  }
  return { id, run };
}

export function ProgressBar({ step, share, onCancel }: Progress & { onCancel?: () => void }) {
  const [isNew, setNew] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className={styles.progress}>
      <output>{step}…</output>
      <progress aria-label={step} value={share ?? undefined} />
      {onCancel && (
        <Button disabled={isNew} onClick={onCancel}>
          {t('Cancel')}
        </Button>
      )}
    </div>
  );
}

export function JobProgress({ id, onCancel }: { id: string; onCancel?: (() => void) | null }) {
  const [isCancelling, setCancelling] = useState(false);
  const { data } = useQuery({
    queryKey: [getJob.path, id],
    queryFn: () => api.call(getJob, { id }),
    refetchInterval: 300,
    gcTime: 0,
  });
  const progress = isCancelling
    ? { step: t('Cancelling'), share: null }
    : (data?.progress ?? { step: t('Working'), share: null });
  const stop = onCancel ?? (() => (setCancelling(true), cancel(id)));
  return <ProgressBar {...progress} onCancel={onCancel === null || isCancelling ? undefined : stop} />;
}
