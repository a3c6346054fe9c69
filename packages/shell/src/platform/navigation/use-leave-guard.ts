import { useEffect } from 'react';
import { holdNavigation } from './location.ts';

/** `within` is the path under which the form stays open. If it has a query, that names the record and must stay too. */
export function useLeaveGuard(isDirty: boolean, within: string, loss?: string) {
  useEffect(() => {
    if (!isDirty) return undefined;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    const [path, query] = within.split('?');
    const release = holdNavigation((address) => {
      const [to, itsQuery = ''] = address.split('?');
      return !`${to}/`.startsWith(`${path}/`) || itsQuery !== (query ?? itsQuery);
    }, loss);
    return () => {
      window.removeEventListener('beforeunload', warn);
      release();
    };
  }, [isDirty, within, loss]);
}
