import { t } from '@varia/core/platform/i18n/translate.ts';
import { isFramed } from '@varia/picker/embed/parent.ts';
import { askToConfirm } from '@varia/ui/dialogs/dialogs.ts';
import { abandonWaitingCalls } from '@varia/ui/session/session-state.ts';
import { useSyncExternalStore } from 'react';
import type { BaseLocationHook } from 'wouter';

/*
 * Addresses are `/#/product/list?q=oak`. wouter's own hash hook would put the query before the hash, where
 * it outlives the screen that it belongs to.
 */

const listeners = new Set<() => void>();
const addressInBar = () => `/${location.hash.replace(/^#?\/?/, '')}`;

/** The address of what is on screen. It lags behind the browser's while the user is asked about leaving. */
let shown = '/';

function show(): void {
  shown = addressInBar();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The path with its query. */
export function useAddress(): string {
  return useSyncExternalStore(subscribe, () => shown);
}

/** Each says whether going to an address would lose work, and has a sentence on what would be lost. */
const holds = new Map<(address: string) => boolean, string>();

export function holdNavigation(
  wouldLose: (address: string) => boolean,
  loss = t('What you have changed here will be lost.'),
): () => void {
  holds.set(wouldLose, loss);
  return () => holds.delete(wouldLose);
}

const lossAt = (address: string) => [...holds].find(([wouldLose]) => wouldLose(address))?.[1];
const isHeld = (address: string) => lossAt(address) !== undefined;

/** Whether something on screen may have been filled in. */
export const hasOpenForm = () => holds.size > 0 || document.querySelector('form') !== null;

export async function mayLeave(address: string): Promise<boolean> {
  if (!isHeld(address)) return true;
  const question = {
    title: t('Leave without saving?'),
    message: lossAt(address),
    okLabel: t('Leave'),
  };
  if (!(await askToConfirm(question))) return false;
  holds.clear();
  abandonWaitingCalls();
  return true;
}

interface NavigationOptions {
  replace?: boolean;
  state?: unknown;
  /** Without asking about unsaved changes, as after saving or deleting them. */
  isForced?: boolean;
}

export function navigate(address: string, options: NavigationOptions = {}): void {
  const { replace, state = null, isForced } = options;
  if (!isForced && isHeld(address))
    return void mayLeave(address).then((may) => may && navigate(address, options));
  // A frame's history is its host's, whose Back button should not walk through our screens.
  const staysInPlace = replace || isFramed || address === addressInBar();
  // The shell scrolls for a new address, and this for a link to the one that is open.
  if (address === shown && !replace && !isForced) window.scrollTo(0, 0);
  history[staysInPlace ? 'replaceState' : 'pushState'](state, '', `#${address}`);
  show();
}

async function followBrowser(): Promise<void> {
  if (!isHeld(addressInBar()) || (await mayLeave(addressInBar()))) show();
  else navigate(shown, { isForced: true });
}

const usePath: BaseLocationHook = () => [useAddress().replace(/\?.*/s, ''), navigate];

export const useQueryString = () => useAddress().replace(/^[^?]*\??/, '');

export const hashRouting = {
  hook: usePath,
  searchHook: useQueryString,
  hrefs: (href: string) => `#${href}`,
};

/** Turns `/product/list?q=oak` into its hash form, and follows the address from then on. Call it before the first render. */
export function adoptPlainPath(): void {
  const { pathname, search, hash } = location;
  // A frame that reloads must still find its contextId, so there the query stays in front as well.
  const front = isFramed ? `/${search}` : '/';
  history.replaceState(history.state, '', front + (hash.length > 1 ? hash : `#${pathname}${search}`));
  history.scrollRestoration = 'manual';
  shown = addressInBar();
  window.addEventListener('hashchange', () => void followBrowser());
}
