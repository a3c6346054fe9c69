import type { PickerMessage } from '@varia/core/picking/embed/messages.ts';
import { EMBED_ORIGINS_META, targetOrigins } from '@varia/core/picking/embed/origins.ts';

const allowedOrigins: string[] =
  document.querySelector<HTMLMetaElement>(`meta[name="${EMBED_ORIGINS_META}"]`)?.content.match(/\S+/g) ?? [];

export const isFramed = window.parent !== window;

// Read once: the shell rewrites its address.
const parameters = new URLSearchParams(isFramed ? location.search : '');

/** The host's name for the document that the order is for. */
export const contextId = isFramed
  ? parameters.get('contextId') ||
    new URLSearchParams(location.hash.replace(/^[^?]*/, '')).get('contextId') ||
    null
  : null;

export const usesLoader = location.pathname.startsWith('/picker') && parameters.has('loader');
export const isModal = usesLoader && parameters.get('loader') === 'modal';
export const usesSingleSignOn = usesLoader && parameters.has('sso');

const observers = new Set<(message: PickerMessage) => void>();

/** Hears all that is posted from now on. */
export function observePosts(observer: (message: PickerMessage) => void): void {
  observers.add(observer);
}

export function postToParent(message: PickerMessage): void {
  if (!isFramed) return;
  const { type, ...fields } = message;
  // oxlint-disable-next-line browsers/supported -- where a browser lacks it, every allowed origin is posted to
  const parentOrigin = (location.ancestorOrigins as DOMStringList | undefined)?.[0];
  for (const origin of targetOrigins(allowedOrigins, parentOrigin))
    window.parent.postMessage({ type, version: 1, contextId, ...fields }, origin);
  for (const observer of observers) observer(message);
}

/** Hears the parent alone: not a sibling frame, even one of an allowed origin. */
export function listenToParent(listener: (event: MessageEvent<unknown>) => void): void {
  window.addEventListener('message', (event) => {
    if (event.source === window.parent && allowedOrigins.includes(event.origin)) listener(event);
  });
}
