import { lazy, Suspense } from 'react';
import type { PlanDialogProps } from './plan-dialog.tsx';

const Loaded = lazy(async () => ({ default: (await import('./plan-dialog.tsx')).PlanDialog }));

/** The planner is fetched only once somebody asks for a plan. */
export const LazyPlanDialog = (props: PlanDialogProps) => (
  <Suspense>
    <Loaded {...props} />
  </Suspense>
);
