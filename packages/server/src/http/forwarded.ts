import type { FastifyInstance } from 'fastify';

const withoutPort = (entry: string) =>
  /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/.exec(entry)?.slice(1).join('') ?? entry;

/**
 * Some proxies write `203.0.113.7:51234` into `X-Forwarded-For`. With its port, each connection would pass for
 * another address, and a trusted proxy for a client.
 */
export function dropForwardedPorts(app: FastifyInstance): void {
  app.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    const forwarded = headers['x-forwarded-for'];
    if (typeof forwarded === 'string')
      headers['x-forwarded-for'] = forwarded
        .split(',')
        .map((entry) => withoutPort(entry.trim()))
        .join();
    done();
  });
}
