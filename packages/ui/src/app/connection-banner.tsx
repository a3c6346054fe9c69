import { useAtomValue } from 'jotai';
import { Banner } from '../controls/banner.tsx';
import { isServerDownAtom } from './connection.ts';

export function ConnectionBanner() {
  return (
    useAtomValue(isServerDownAtom) && (
      <Banner tone="caution">
        No connection to the server. Your lines are kept, and Varia keeps trying.
      </Banner>
    )
  );
}
