import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAtomValue } from 'jotai';
import { isServerDownAtom } from '../app/connection.ts';
import { Banner } from '../controls/banner.tsx';

export function ConnectionBanner() {
  return (
    useAtomValue(isServerDownAtom) && (
      <Banner tone="caution">
        {t('No connection to the server. What you have entered is kept, and Varia keeps trying.')}
      </Banner>
    )
  );
}
