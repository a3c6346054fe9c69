import { dueReason, isOrderRestored } from '@varia/core/picking/reducer/state.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { isServerDownAtom } from '@varia/ui/app/connection.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { dispatch, pickingAtom } from '../selection/picking.ts';

/** Most answers come before anyone could read that they are awaited. */
const PATIENCE_MS = 700;

function Waiting() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isLate && (
      <Banner tone="neutral">
        {t('Waiting for the server. Changes reach the order once it has answered.')}
      </Banner>
    )
  );
}

/** Says so whenever the order here is not the one that the host has. */
export function HostBanners() {
  const isServerDown = useAtomValue(isServerDownAtom);
  const state = useAtomValue(pickingAtom);
  const { lists, hostList, isLeftWithHost, incoming, question } = state;

  if (isOrderRestored(state)) {
    const actions = (
      <>
        <Button look="primary" onClick={() => dispatch({ type: 'sendDraft' })}>
          {t('Send to order')}
        </Button>
        <Button onClick={() => dispatch({ type: 'discardDraft' })}>{t('Discard')}</Button>
      </>
    );
    return (
      <Banner tone="caution" actions={actions}>
        {t('Restored {count, plural, one {# line} other {# lines}} from last time.', {
          count: lists.order.length,
        })}
      </Banner>
    );
  }
  if (isLeftWithHost && hostList) {
    return (
      <Banner
        tone="caution"
        actions={<Button onClick={() => dispatch({ type: 'resume' })}>{t('Show them')}</Button>}
      >
        {t(
          'The order still has {count, plural, one {# line} other {# lines}} from before this login. What you pick is added to them.',
          { count: hostList.length },
        )}
      </Banner>
    );
  }
  if (!incoming && !dueReason(state)) return null;
  if (!question?.failure) return <Waiting />;
  // While the server is down and nothing of the user's waits, that it is down is all there is to say.
  if (isServerDown && !state.unsent.length && incoming) return null;
  return (
    <Banner
      tone="negative"
      actions={<Button onClick={() => dispatch({ type: 'retry' })}>{t('Retry')}</Button>}
    >
      {incoming
        ? t(
            'The order’s lines could not be loaded, so it cannot be edited here yet. Nothing has been changed.',
          )
        : t('These lines have not been sent to the order, because their prices could not be checked.')}{' '}
      {!isServerDown && question.failure}
    </Banner>
  );
}
