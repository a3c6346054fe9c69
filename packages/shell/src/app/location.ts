import { isFramed } from '@varia/picker/embed/parent.ts';
import { useSyncExternalStore } from 'react';
import type { BaseLocationHook } from 'wouter';

/*
 * Addresses are `/#/product/list?q=oak`. wouter's own hash hook would put the query before the hash, where
 * it outlives the screen that it belongs to.
 */

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('hashchange', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('hashchange', listener);
  };
}

const currentAddress = () => `/${location.hash.replace(/^#?\/?/, '')}`;

/** The path with its query. */
export function useAddress(): string {
  return useSyncExternalStore(subscribe, currentAddress);
}

export function navigate(
  address: string,
  { replace, state = null }: { replace?: boolean; state?: string | null } = {},
): void {
  // A frame's history is its host's, whose Back button should not walk through our screens.
  const staysInPlace = replace || isFramed || address === currentAddress();
  history[staysInPlace ? 'replaceState' : 'pushState'](state, '', `#${address}`);
  for (const listener of listeners) listener();
}

const usePath: BaseLocationHook = () => [useAddress().replace(/\?.*/s, ''), navigate];

export const useQueryString = () => useAddress().replace(/^[^?]*\??/, '');

export const hashRouting = {
  hook: usePath,
  searchHook: useQueryString,
  hrefs: (href: string) => `#${href}`,
};

/** Turns `/product/list?q=oak` into its hash form. Call it before the first render. */
export function adoptPlainPath(): void {
  const { pathname, search, hash } = location;
  // A frame that reloads must still find its contextId, so there the query stays in front as well.
  const front = isFramed ? `/${search}` : '/';
  history.replaceState(history.state, '', front + (hash.length > 1 ? hash : `#${pathname}${search}`));
  history.scrollRestoration = 'manual';
}
