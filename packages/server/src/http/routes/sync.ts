import { readFeed, upsertVariations } from '@varia/core/api/endpoints/sync.ts';
import { findEvents } from '../../administration/feed/feed.ts';
import { runJob } from '../../tasks/run-job.ts';
import { readRoute, route } from './route.ts';

export const syncRoutes = [
  readRoute(readFeed, findEvents),
  route(upsertVariations, async ({ items }, call) => {
    const { user, permissions } = call.caller;
    return runJob(call, 'upsert', {
      items,
      author: { actor: user.username, action: 'upsert', permissions },
      callKey: await call.callKey(),
    });
  }),
];
