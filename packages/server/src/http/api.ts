import multipart from '@fastify/multipart';
import { ApiError } from '@varia/core/api/api-error.ts';
import { API_BASE, hasBody, type Endpoint } from '@varia/core/api/endpoint.ts';
import { fromQueryString } from '@varia/core/api/query-string.ts';
import { limits } from '@varia/core/limits.ts';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { networkOf } from '../office/accounts/network.ts';
import { admit } from './access.ts';
import { checkInput } from './check-input.ts';
import { callKeyOf, keyOf, oneAtATime } from './idempotency.ts';
import { accountRoutes } from './routes/accounts.ts';
import { catalogueRoutes } from './routes/catalogues.ts';
import { documentRoutes } from './routes/documents.ts';
import { exportRoutes } from './routes/exports.ts';
import { historyRoutes } from './routes/history.ts';
import { imageRoutes } from './routes/images.ts';
import { importRoutes } from './routes/imports.ts';
import { jobRoutes } from './routes/jobs.ts';
import { changeRoutes } from './routes/log.ts';
import { packingRoutes } from './routes/packing.ts';
import { priceRoutes } from './routes/prices.ts';
import { productRoutes } from './routes/products.ts';
import { recordRoutes } from './routes/records.ts';
import type { Caller, Services } from './routes/route.ts';
import { sessionRoutes } from './routes/sessions.ts';
import { systemRoutes } from './routes/system.ts';
import { variationListRoutes } from './routes/variation-lists.ts';
import { variationRoutes } from './routes/variations.ts';
import { readUpload } from './upload.ts';

const routes = [
  ...sessionRoutes,
  ...accountRoutes,
  ...variationListRoutes,
  ...productRoutes,
  ...variationRoutes,
  ...recordRoutes,
  ...imageRoutes,
  ...historyRoutes,
  ...priceRoutes,
  ...packingRoutes,
  ...documentRoutes,
  ...catalogueRoutes,
  ...importRoutes,
  ...exportRoutes,
  ...jobRoutes,
  ...changeRoutes,
  ...systemRoutes,
];

type ApiRequest = FastifyRequest<{ Params: Record<string, string> }>;

function inputOf(endpoint: Endpoint, request: ApiRequest): unknown {
  const { url, params, body = {} } = request;
  const fromPath = fromQueryString(endpoint.input, new URLSearchParams(params));
  if (!hasBody(endpoint)) {
    return {
      ...fromQueryString(endpoint.input, new URLSearchParams(url.replace(/^[^?]*/, ''))),
      ...fromPath,
    };
  }
  if (request.isMultipart() || typeof body !== 'object' || body === null || Array.isArray(body)) {
    const message = 'Send a JSON object, with the header "Content-Type: application/json".';
    throw new ApiError(400, { code: 'invalid_input', message });
  }
  return Object.assign(body, fromPath);
}

function hangUpOf({ raw: response }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  const abort = () =>
    controller.abort(new ApiError(499, { code: 'hung_up', message: 'The caller has hung up.' }));
  if (response.destroyed) abort();
  else response.once('close', () => response.writableFinished || abort());
  return controller.signal;
}

export async function serveApi(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(multipart);
  const inTurn = oneAtATime();
  const callers = new WeakMap<FastifyRequest, Caller | null>();

  // Many clients name JSON on every POST, even on one that has nothing to send.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    void parseJson(request, text || '{}', done);
  });

  for (const apiRoute of routes) {
    const { endpoint } = apiRoute;
    app.route<{ Params: Record<string, string> }>({
      method: endpoint.method,
      url: API_BASE + endpoint.path,
      bodyLimit: endpoint.access === 'public' ? 100_000 : limits.requestMegabytes * 1e6,
      // Before the body is read, so that a stranger cannot make the server parse one.
      async onRequest(request, reply) {
        void reply.header('cache-control', 'no-store');
        callers.set(request, await admit(endpoint.access, request.headers.authorization, services));
      },
      async handler(request, reply) {
        const input = checkInput(endpoint.input, inputOf(endpoint, request));
        const caller = callers.get(request) ?? null;
        const key = keyOf(request.headers['idempotency-key'], caller?.user.id ?? networkOf(request.ip));
        let upload: Awaited<ReturnType<typeof readUpload>> | undefined;
        const answer = await inTurn(key, () =>
          apiRoute.answer(input, {
            ...services,
            caller,
            address: request.ip,
            hangUp: hangUpOf(reply),
            readUpload: async () => (upload = await readUpload(request, endpoint)),
            callKey: async () => (key === null ? null : callKeyOf(key, endpoint, input, upload?.content)),
          }),
        );
        if (!(answer instanceof File)) return answer;
        void reply
          .type(answer.type)
          .header('content-disposition', `attachment; filename="${encodeURIComponent(answer.name)}"`);
        return Buffer.from(await answer.arrayBuffer());
      },
    });
  }
}
