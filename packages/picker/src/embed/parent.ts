import type { PickerMessage } from '@varia/core/embed/messages.ts';
import { EMBED_ORIGINS_META, targetOrigins } from '@varia/core/embed/origins.ts';

const allowedOrigins: string[] =
  document.querySelector<HTMLMetaElement>(`meta[name="${EMBED_ORIGINS_META}"]`)?.content.match(/\S+/g) ?? [];

export const isFramed = window.parent !== window;

/** The host's name for the document that the order is for. Read once: the shell rewrites its address. */
export const contextId = isFramed
  ? new URLSearchParams(location.search).get('contextId') ||
    new URLSearchParams(location.hash.replace(/^[^?]*/, '')).get('contextId') ||
    null
  : null;

export function postToParent(message: PickerMessage): void {
  if (!isFramed) return;
  // Not every browser has ancestorOrigins.
  const parentOrigin = (location.ancestorOrigins as DOMStringList | undefined)?.[0];
  for (const origin of targetOrigins(allowedOrigins, parentOrigin))
    window.parent.postMessage(message, origin);
}

/** Hears the parent alone: not a sibling frame, even one of an allowed origin. */
export function listenToParent(listener: (data: unknown) => void): void {
  window.addEventListener('message', ({ source, origin, data }) => {
    if (source === window.parent && allowedOrigins.includes(origin)) listener(data);
  });
}
