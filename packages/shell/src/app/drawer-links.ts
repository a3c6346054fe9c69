import { guard } from '@varia/core/session/guard.ts';
import { withLinks } from '@varia/core/session/session.ts';
import { localStore, store } from '@varia/ui/app/store.ts';
import { sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { screens } from './routes.ts';

function giveLinks(): void {
  const { session } = store.get(sessionStateAtom);
  if (!session.loggedIn) return;
  const links = screens.flatMap(({ title, icon, section, paths: [href] }) =>
    icon && guard(href, session) === 'allow' ? { label: title, icon, href, section } : [],
  );
  if (JSON.stringify(links) === JSON.stringify(session.linksList)) return;
  store.set(sessionStateAtom, { session: withLinks(localStore, session, links), ending: null });
}

/** Gives each session a link to every screen that is open to its role, and to no other. */
export function watchDrawerLinks(): void {
  giveLinks();
  store.sub(sessionStateAtom, giveLinks);
}
