import { getDashboard, getSystemInfo } from '@varia/core/api/endpoints/administration.ts';
import { getHealth, getOpenApi } from '@varia/core/api/endpoints/system.ts';
import { readRoute, route } from '../../http/route.ts';
import { findDashboard } from './dashboard.ts';
import { findSystemInfo } from './system-info.ts';

export const systemRoutes = [
  readRoute(getHealth, async (queries) => {
    await queries.selectFrom('setting').select('name').executeTakeFirstOrThrow();
    return { status: 'ok' } as const;
  }),
  readRoute(getDashboard, findDashboard),
  route(getSystemInfo, (_input, services) => findSystemInfo(services)),
  route(getOpenApi, async () => (await import('./openapi.ts')).openApiDocument()),
];
