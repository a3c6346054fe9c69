import { getHealth, getOpenApi } from '@varia/core/api/endpoints/system.ts';
import { readRoute, route } from '../../http/route.ts';

export const systemRoutes = [
  readRoute(getHealth, async (queries) => {
    await queries.selectFrom('setting').select('name').executeTakeFirstOrThrow();
    return { status: 'ok' } as const;
  }),
  route(getOpenApi, async () => (await import('./openapi.ts')).openApiDocument()),
];
