import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import { codeOf } from '../platform/db/failures.ts';

/** A browser that leaves a page before an answer has arrived is no failure of ours. */
const isHangUp = (entry: unknown) =>
  codeOf(typeof entry === 'object' && entry !== null && 'err' in entry ? entry.err : entry) ===
  'ERR_STREAM_PREMATURE_CLOSE';

export const loggerAt = (level: string): FastifyServerOptions['logger'] => ({
  level,
  stream: process.stderr,
  hooks: {
    logMethod(entry, log) {
      if (!isHangUp(entry[0])) log.apply(this, entry);
    },
  },
});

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
