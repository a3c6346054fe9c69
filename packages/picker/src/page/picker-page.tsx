import { t } from '@varia/core/platform/i18n/translate.ts';
import { IconButton } from '@varia/ui/controls/button.tsx';
import { EmptyState } from '@varia/ui/lists/empty-state.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import { LoginForm } from '@varia/ui/session/login-form.tsx';
import { logOut, sessionAtom } from '@varia/ui/session/session-state.ts';
import { useAtom, useAtomValue } from 'jotai';
import { LogOut, Wrench } from 'lucide-react';
import { wholeCatalogue, type View } from '../browse/view.ts';
import { optionsAtom } from '../embed/options.ts';
import { usesSingleSignOn } from '../embed/parent.ts';
import { VariationPicker } from '../variation-picker.tsx';
import { isConfiguredAtom, optionProblemAtom, viewAtom } from './configuration.ts';
import { ConfirmButtons } from './confirm-buttons.tsx';
import { loaderActionsAtom } from './loader-state.ts';
import './page.css';
import { ScopeSummary } from './scope-summary.tsx';
import { RenewalBanner, SignOnState } from './sign-on-state.tsx';

const ORDER_ONLY = ['order'] as const;

function Content() {
  const { user } = useAtomValue(sessionAtom);
  const isConfigured = useAtomValue(isConfiguredAtom);
  const problem = useAtomValue(optionProblemAtom);
  const { buttons, query } = useAtomValue(optionsAtom);
  const loaderActions = useAtomValue(loaderActionsAtom);
  const [view, setView] = useAtom(viewAtom);

  function show(next: View) {
    setView(next);
    window.scrollTo(0, 0);
  }

  function leave() {
    setView({ ...wholeCatalogue, q: query ?? '' });
    logOut();
  }

  if (!isConfigured) return <Skeleton rows={3} height={128} />;
  if (problem)
    return (
      <EmptyState
        icon={Wrench}
        tone="negative"
        heading="h1"
        title={t('The picker is not set up right')}
        text={problem}
      />
    );
  if (!user)
    return usesSingleSignOn ? (
      <SignOnState />
    ) : (
      <LoginForm purpose={t('Log in to pick products for this order.')} />
    );
  return (
    <VariationPicker
      lists={ORDER_ONLY}
      view={view}
      onViewChange={show}
      heading={<h1 className="visually-hidden">{t('Pick variations')}</h1>}
      // The ERP decides who a single sign-on user is, so there is nobody else to log in as.
      actions={
        !usesSingleSignOn && (
          <IconButton
            icon={LogOut}
            label={t('Log out')}
            title={t('Log out {username}', { username: user.username })}
            onClick={leave}
          />
        )
      }
      notes={
        <>
          <ScopeSummary />
          <RenewalBanner />
        </>
      }
      trayFooter={() => loaderActions && buttons !== false && <ConfirmButtons {...loaderActions} />}
    />
  );
}

export function PickerPage() {
  return (
    <main>
      <Content />
    </main>
  );
}
