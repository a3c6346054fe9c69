import type { Endpoint } from '@varia/core/api/endpoint.ts';
import { isAdminRole } from '@varia/core/session/user.ts';
import { sessionAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';

/** For leaving out a button that the server would only refuse. */
export function useMayCall({ access }: Endpoint): boolean {
  return isAdminRole(useAtomValue(sessionAtom).role) || access !== 'admin';
}
