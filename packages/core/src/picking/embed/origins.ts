import { parseUrl } from '../../platform/formats/urls.ts';

/** The server tells its pages who may frame them in a `<meta>` of this name, separated by spaces. */
export const EMBED_ORIGINS_META = 'varia-embed-origins';

/** The origin as a browser writes it, or null for anything but one exact http(s) origin. */
export function normalizeOrigin(text: string): string | null {
  const url = parseUrl(text);
  if (!url) return null;
  const isExact = url.href === `${url.origin}/` && /^https?:\/\/[\w.:[\]-]+$/.test(url.origin);
  return isExact ? url.origin : null;
}

/**
 * Where to post so that an allowed parent gets a message once and any other parent never. A browser that
 * does not name the parent gets every allowed origin: it delivers only to the one that matches.
 */
export function targetOrigins(
  allowed: readonly string[],
  parentOrigin: string | undefined,
): readonly string[] {
  if (parentOrigin === undefined || parentOrigin === 'null') return allowed;
  return allowed.filter((origin) => origin === parentOrigin);
}
