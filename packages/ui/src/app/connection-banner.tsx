import { useAtomValue } from 'jotai';
import { Banner } from '../controls/banner.tsx';
import { isServerDownAtom } from './connection.ts';

export function ConnectionBanner() {
  return (
    useAtomValue(isServerDownAtom) && (
      <Banner tone="caution">
        No connection to the server. What you have entered is kept, and Varia keeps trying.
      </Banner>
    )
  );
}
