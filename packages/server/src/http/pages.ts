import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { EMBED_ORIGINS_META } from '@varia/core/picking/embed/origins.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { notFound } from '../platform/errors/refusals.ts';

/** Serves the built picker at /picker/, and the shell at every address that nothing else claims. */
export async function servePages(
  app: FastifyInstance,
  webRoot: string,
  embedOrigins: readonly string[],
): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(webRoot, 'assets'),
    prefix: '/assets/',
    index: false,
    preCompressed: true,
    // Every asset has a hash of its content in its name.
    immutable: true,
    maxAge: '365d',
  });

  const meta = `<meta name="${EMBED_ORIGINS_META}" content="${embedOrigins.join(' ')}" />`;
  async function sendPage(reply: FastifyReply, page: 'shell' | 'picker') {
    const html = await readFile(join(webRoot, `${page}.html`), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(html.replace('</head>', `${meta}</head>`));
  }

  // Hosts load these from another site. Their names never change, so browsers revalidate them.
  const toAnySite = { 'access-control-allow-origin': '*', 'cross-origin-resource-policy': 'cross-origin' };
  for (const file of ['embed.js', 'embed.classic.js']) {
    app.get(`/picker/${file}`, (_request, reply) =>
      reply
        .headers({ ...toAnySite, 'cache-control': 'no-cache' })
        .sendFile(file, join(webRoot, 'picker'), { cacheControl: false }),
    );
  }
  // A blocked frame gives its host no reason, so the loader asks. The policy header already tells anyone the list.
  app.get<{ Querystring: { origin?: string } }>('/picker/allows', ({ query }, reply) =>
    reply
      .headers({ ...toAnySite, 'cache-control': 'no-store' })
      .send({ isAllowed: embedOrigins.includes(query.origin ?? '') }),
  );

  for (const path of ['/picker', '/picker/']) app.get(path, (_request, reply) => sendPage(reply, 'picker'));

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    const isScreen =
      (method === 'GET' || method === 'HEAD') && !/^\/(api|assets|images|picker)([/?]|$)/.test(url);
    if (isScreen) return sendPage(reply, 'shell');
    throw notFound(
      t('There is no {method} {path}.', { method, path: url.replace(/\?.*/, '') }),
      t('Check the address.'),
    );
  });
}
