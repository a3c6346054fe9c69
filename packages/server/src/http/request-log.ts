import type { FastifyInstance } from 'fastify';

/** Gives each answer its request's id, and logs a line for it. Queries, headers and bodies are left out, since they hold what users typed. */
export function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    void reply.header('x-request-id', request.id);
    done();
  });
  app.addHook('onResponse', ({ log, method, url, ip }, { statusCode: status, elapsedTime }, done) => {
    log[status >= 500 || status === 429 ? 'warn' : 'info'](
      { method, path: url.split('?')[0], status, ms: Math.round(elapsedTime), address: ip },
      'request',
    );
    done();
  });
}
