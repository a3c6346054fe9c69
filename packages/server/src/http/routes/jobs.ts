import { cancelJob, getJob } from '@varia/core/contract/jobs.ts';
import { askToCancel, findProgress } from '../../platform/jobs/store.ts';
import { route } from './route.ts';

export const jobRoutes = [
  route(getJob, async ({ id }, { files }) => ({ progress: await findProgress(files, id) })),
  route(cancelJob, async ({ id }, { files }) => {
    await askToCancel(files, id);
    return { success: true } as const;
  }),
];
