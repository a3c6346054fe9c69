import type { Session } from './session.ts';
import { isAdminRole } from './user.ts';

export const LOGIN_PATH = '/loginPage';

/** `logout` ends the session before it goes to the login page. */
export type Verdict = 'allow' | 'login' | 'logout';

/** Decodes escape by escape, so that a stray `%` cannot hide an encoded `/admin` beside it. */
function comparablePath(url: string): string {
  return url
    .replace(/[?#].*/s, '')
    .replace(/%([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .toLowerCase();
}

export const isAdminPath = (url: string) => comparablePath(url).includes('/admin');

export function guard(url: string, session: Session): Verdict {
  const path = comparablePath(url);
  const isOpenToVisitors = path.replace(/\/$/, '') === LOGIN_PATH.toLowerCase() || path.includes('register');
  if (!session.loggedIn && !isOpenToVisitors) return 'login';
  if (isAdminPath(url) && !isAdminRole(session.role)) return 'logout';
  return 'allow';
}
