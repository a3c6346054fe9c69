import { getRegistration, register } from '@varia/core/contract/accounts.ts';
import { paths } from '@varia/core/office/paths.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { AccountCard } from '@varia/ui/session/account-card.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { useState } from 'react';
import { Link } from 'wouter';
import { NameFields, PasswordFields, useAccountForm } from './account-form.tsx';

export function RegisterScreen() {
  const isOff = useAnswer(getRegistration, {}).data?.isOpen === false;
  const [outcome, setOutcome] = useState('');
  const { field, isSending, submit } = useAccountForm(register.input, async (values) =>
    setOutcome((await api.call(register, values)).message),
  );
  return (
    <AccountCard
      title={outcome ? t('Thank you') : t('Register')}
      purpose={t('An admin approves each new account.')}
      onSubmit={() => void submit()}
    >
      {outcome && <Banner tone="positive">{outcome}</Banner>}
      {isOff && <Banner tone="caution">{t('Registration is off. Ask an admin for an account.')}</Banner>}
      {!outcome && !isOff && (
        <>
          <NameFields field={field} />
          <PasswordFields field={field} />
          <Button type="submit" look="primary" aria-disabled={isSending}>
            {t('Register')}
          </Button>
        </>
      )}
      <Link href={paths.login}>{t('Back to the login')}</Link>
    </AccountCard>
  );
}
