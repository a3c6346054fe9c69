import { guard } from '@varia/core/office/guard.ts';
import { paths } from '@varia/core/office/paths.ts';
import { logOut, sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { useLayoutEffect, type ReactNode } from 'react';
import { navigate, useAddress } from '../platform/navigation/location.ts';

/** Shows its children only at an address that the session may open. */
export function Guarded({ children }: { children: ReactNode }) {
  const address = useAddress();
  const { session, ending } = useAtomValue(sessionStateAtom);
  const verdict = guard(address, session);

  useLayoutEffect(() => {
    if (verdict === 'allow') return;
    if (verdict === 'logout') logOut('refused');
    const comesBack = verdict === 'login' && ending !== 'refused' && address !== paths.default;
    navigate(paths.login, { replace: true, isForced: true, state: comesBack ? address : null });
  }, [verdict, address, ending]);

  return verdict === 'allow' && children;
}
