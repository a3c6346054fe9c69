import { currentTranslator } from '@varia/core/platform/i18n/translate.ts';
import type { ShipmentJob } from '@varia/core/trade/shipping/plan-shipment.ts';
import type { ShipmentPlan } from '@varia/core/trade/shipping/shipment-plan.ts';
import { useEffect, useRef, useState } from 'react';

interface Planning {
  job: ShipmentJob | null;
  plan?: ShipmentPlan;
  isOver?: boolean;
  hasFailed?: boolean;
}

/** The best plan so far for this job. `stop` keeps it, and ends the search. */
export function usePlanner(job: ShipmentJob | null) {
  const [state, setState] = useState<Planning>({ job });
  const running = useRef<Worker>(null);

  useEffect(() => {
    if (!job) return undefined;
    const worker = (running.current = new Worker(new URL('./planner.worker.ts', import.meta.url)));
    const change = (changes: Partial<Planning>) =>
      setState((now) => ({ ...(now.job === job && now), job, ...changes }));
    worker.addEventListener('message', ({ data }: MessageEvent<ShipmentPlan | null>) =>
      change(data ? { plan: data } : { isOver: true }),
    );
    worker.addEventListener('error', () => change({ isOver: true, hasFailed: true }));
    const { language, translations } = currentTranslator();
    worker.postMessage({ job, language, translations: Object.fromEntries(translations) }, {});
    return () => worker.terminate();
  }, [job]);

  function stop() {
    running.current?.terminate();
    setState((now) => ({ ...(now.job === job && now), job, isOver: true }));
  }
  const { plan, isOver = false, hasFailed = false } = state.job === job ? state : {};
  return { plan, isRunning: job !== null && !isOver, hasFailed, stop };
}
