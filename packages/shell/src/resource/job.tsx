import { useQuery } from '@tanstack/react-query';
import { cancelJob, getJob, type Progress } from '@varia/core/api/endpoints/jobs.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { useState } from 'react';
import styles from './job.module.css';

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export function newJobId(): string {
  const hex = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}

export const cancel = (id: string) => void api.call(cancelJob, { id }).catch(console.error);

/** One long call at a time. `id` is null while there is none. */
export function useJob() {
  const [id, setId] = useState<string | null>(null);
  function run<Result>(call: (jobId: string) => Promise<Result>): Promise<Result> {
    const jobId = newJobId();
    setId(jobId);
    return call(jobId).finally(() => setId(null));
  }
  return { id, run };
}

export function ProgressBar({ step, share, onCancel }: Progress & { onCancel?: () => void }) {
  return (
    <div className={styles.progress}>
      <output>{step}…</output>
      <progress aria-label={step} value={share ?? undefined} />
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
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
    ? { step: 'Cancelling', share: null }
    : (data?.progress ?? { step: 'Working', share: null });
  const stop = onCancel ?? (() => (setCancelling(true), cancel(id)));
  return <ProgressBar {...progress} onCancel={onCancel === null || isCancelling ? undefined : stop} />;
}
