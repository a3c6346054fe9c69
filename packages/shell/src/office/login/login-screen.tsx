import { getRegistration } from '@varia/core/contract/accounts.ts';
import { guard } from '@varia/core/office/guard.ts';
import { paths } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { LoginForm } from '@varia/ui/session/login-form.tsx';
import { sessionAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { Link, Redirect } from 'wouter';
import { LanguageSwitch } from '../../platform/languages/language-switch.tsx';

export function LoginScreen() {
  const session = useAtomValue(sessionAtom);
  const registration = useAnswer(getRegistration, session.loggedIn ? null : {}).data;
  if (!session.loggedIn)
    return (
      <LoginForm purpose={t('Log in to the back office.')}>
        {registration?.isOpen && <Link href={paths.register}>{t('No account yet? Register')}</Link>}
        <LanguageSwitch />
      </LoginForm>
    );

  // The guard leaves the address that it turned away. Going back to an admin path would log staff out again.
  const wanted: unknown = history.state;
  return (
    <Redirect
      replace
      to={typeof wanted === 'string' && guard(wanted, session) === 'allow' ? wanted : paths.default}
    />
  );
}
