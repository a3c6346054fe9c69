import { cancelJob, getJob } from '@varia/core/api/endpoints/jobs.ts';
import { route } from '../../http/route.ts';
import { askToCancel, findProgress } from './store.ts';

export const jobRoutes = [
  route(getJob, async ({ id }, { files }) => ({ progress: await findProgress(files, id) })),
  route(cancelJob, async ({ id }, { files }) => {
    await askToCancel(files, id);
    return { success: true } as const;
  }),
];
