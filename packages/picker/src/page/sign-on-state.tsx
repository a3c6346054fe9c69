import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import { sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { CircleAlert, LogOut } from 'lucide-react';
import { loaderActionsAtom, signOnProblemAtom } from './loader-state.ts';

function SignOnButton({ children }: { children: string }) {
  return <Button onClick={useAtomValue(loaderActionsAtom)?.signOn}>{children}</Button>;
}

/** What stands in for the login form. */
export function SignOnState() {
  const problem = useAtomValue(signOnProblemAtom);
  const { ending } = useAtomValue(sessionStateAtom);
  if (problem) {
    return (
      <EmptyState
        icon={CircleAlert}
        tone="negative"
        heading="h1"
        title={t('You could not be signed in')}
        text={problem}
      >
        <SignOnButton>{t('Try again')}</SignOnButton>
      </EmptyState>
    );
  }
  if (ending === null) return <Skeleton rows={3} height={128} />;
  return (
    <EmptyState
      icon={LogOut}
      heading="h1"
      title={t('Logged out')}
      text={t('Carry on as whoever is using this page now.')}
    >
      <SignOnButton>{t('Continue')}</SignOnButton>
    </EmptyState>
  );
}

export function RenewalBanner() {
  if (!useAtomValue(signOnProblemAtom)) return null;
  return (
    <Banner tone="caution" actions={<SignOnButton>{t('Try again')}</SignOnButton>}>
      {t('Your sign-in ran out and could not be renewed. The order is kept.')}
    </Banner>
  );
}
