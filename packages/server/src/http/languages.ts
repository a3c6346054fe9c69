import { createHash } from 'node:crypto';
import { firstSpoken, languages } from '@varia/core/platform/i18n/languages.ts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { inLanguage } from '../platform/languages/in-language.ts';
import { readTranslations } from '../platform/languages/translations.ts';

export const inCallersLanguage = <Result>({ headers }: FastifyRequest, work: () => Result) =>
  inLanguage(firstSpoken(new Negotiator({ headers }).languages()), work);

/** A page fetches only its own texts, in the one language that it shows. */
export function serveLanguages(app: FastifyInstance): void {
  for (const page of ['shell', 'picker'] as const)
    for (const language of Object.keys(languages).filter((code) => code !== 'en')) {
      let json: string | undefined;
      app.get(`/languages/${page}/${language}.json`, ({ headers }, reply) => {
        json ??= JSON.stringify(readTranslations(language, page));
        const etag = `W/"${createHash('sha256').update(json).digest('base64url')}"`;
        void reply.headers({ etag, 'cache-control': 'no-cache' }).type('application/json');
        return headers['if-none-match'] === etag ? reply.code(304).send() : json;
      });
    }
}
