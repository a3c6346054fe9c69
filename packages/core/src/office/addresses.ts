import { parseUrl } from '../platform/formats/urls.ts';

/** `//host` and `/\host` only look like paths: a browser takes both for another site. */
export const isScreenAddress = (href: string) => /^\/(?![/\\])/.test(href);

export const isWebAddress = (href: string) => /^https?:\/\/[^/\\]/i.test(href) && parseUrl(href) !== null;

/** `/#/customer`, as it stands in the address bar, is `/customer`. */
export const withoutHash = (href: string) => href.replace(/^\/?#\/+/, '/');

/** The path and query of an address that leads into the back office at `origin`. Any other stays as it is. */
export function withinOrigin(href: string, origin: string): string {
  if (!isWebAddress(href)) return withoutHash(href);
  const url = new URL(href);
  if (url.origin !== origin || /^\/(api|images|picker)(\/|$)/.test(url.pathname)) return href;
  const address = url.hash.length > 1 ? url.hash.slice(1) : url.pathname + url.search;
  return address.replace(/^[/\\]*/, '/');
}
