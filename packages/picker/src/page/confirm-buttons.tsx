import { t } from '@varia/core/platform/i18n/translate.ts';
import { store } from '@varia/ui/app/store.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { atom, useAtomValue } from 'jotai';
import { useState } from 'react';
import { listsAtom } from '../selection/picking.ts';
import { refusedQuantitiesAtom } from '../selection/refused-quantities.ts';
import type { LoaderActions } from './loader-state.ts';
import styles from './page-parts.module.css';

/** It changes with every edit, valid or not. */
const workAtom = atom((get) => [get(listsAtom), get(refusedQuantitiesAtom)]);

export function ConfirmButtons({ confirm, cancel }: LoaderActions) {
  const work = useAtomValue(workAtom);
  /** The last press of Confirm. Its failure shows until the user has changed something. */
  const [attempt, setAttempt] = useState<{ failure?: string; work?: unknown }>();
  const isBusy = attempt !== undefined && attempt.failure === undefined;
  const failure = attempt?.work === work && attempt.failure;

  async function press() {
    if (isBusy) return;
    const own = {};
    setAttempt(own);
    const answer = await confirm();
    const outcome =
      'failure' in answer ? { failure: answer.failure.message, work: store.get(workAtom) } : undefined;
    setAttempt((latest) => (latest === own ? outcome : latest));
  }

  return (
    <div className={styles.buttons}>
      {failure && <Banner tone="negative">{t('Nothing was confirmed. {failure}', { failure })}</Banner>}
      <Button onClick={() => (setAttempt(undefined), cancel())}>{t('Cancel')}</Button>
      {/* The second click of a double click must not confirm what the first has just warned of. */}
      <Button look="primary" aria-disabled={isBusy} onClick={({ detail }) => detail > 1 || void press()}>
        {isBusy ? t('Confirming…') : t('Confirm')}
      </Button>
    </div>
  );
}
