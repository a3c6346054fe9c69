import { hostLineLabel } from '@varia/core/picking/embed/host-order.ts';
import type { ListName } from '@varia/core/picking/selection/lists.ts';
import { someNamed } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Banner } from '@varia/ui/controls/banner.tsx';
import { Button } from '@varia/ui/controls/button.tsx';
import { atom, useAtomValue } from 'jotai';
import { checkLists } from '../selection/edit-list.ts';
import { storageTroubleAtom } from '../selection/list-storage.ts';
import { pickingAtom } from '../selection/picking.ts';
import { forgetRefused, refusedQuantitiesAtom } from '../selection/refused-quantities.ts';
import styles from './tray.module.css';

const LINES_NAMED = 5;

const unknownLinesAtom = atom((get) => get(pickingAtom).unknownLines);
const isUncheckedAtom = atom((get) => {
  const { incoming, question } = get(pickingAtom);
  return !incoming && Boolean(question?.failure);
});

export function UnknownLinesNote() {
  const lines = useAtomValue(unknownLinesAtom);
  if (lines.length === 0) return null;
  const named = lines
    .slice(0, LINES_NAMED)
    .map(({ line, message }) => `${hostLineLabel(line)} (${message.toLowerCase()})`);
  return (
    <div className={styles.note}>
      <Banner tone="neutral">
        {t(
          'The order keeps {count, plural, one {# line} other {# lines}} that cannot be edited here: {names}.',
          { count: lines.length, names: someNamed(named, lines.length > LINES_NAMED) },
        )}
      </Banner>
    </div>
  );
}

export function UncheckedNote() {
  if (!useAtomValue(isUncheckedAtom)) return null;
  return (
    <div className={styles.note}>
      <Banner tone="caution" actions={<Button onClick={checkLists}>{t('Check again')}</Button>}>
        {t('These prices could not be checked against the catalogue.')}
      </Banner>
    </div>
  );
}

const storageNotes = {
  unsaved: t('This browser’s storage is blocked or full, so Varia keeps no draft of these lines.'),
  damaged: t('The saved list was damaged. Only the lines that could be read are here.'),
};

export function StorageNote({ listName }: { listName: ListName }) {
  const trouble = useAtomValue(storageTroubleAtom)[listName];
  return (
    trouble && (
      <div className={styles.note}>
        <Banner tone="caution">{storageNotes[trouble]}</Banner>
      </div>
    )
  );
}

/** The field of a refused quantity may have gone with the last search, so the tray lists them too. */
export function RefusedNote({ listName }: { listName: ListName }) {
  const refused = useAtomValue(refusedQuantitiesAtom).filter(
    (each) => each.listName === listName && each.isLeft,
  );
  if (refused.length === 0) return null;
  const dismiss = () => refused.forEach(({ id }) => forgetRefused(listName, id));
  const named = refused.slice(0, LINES_NAMED).map(({ text, sku }) => t('“{text}” for {sku}', { text, sku }));
  return (
    <div className={styles.refused}>
      <Banner tone="caution" actions={<Button onClick={dismiss}>{t('Dismiss')}</Button>}>
        {t('Not taken as a quantity: {names}.', { names: someNamed(named, refused.length > LINES_NAMED) })}
      </Banner>
    </div>
  );
}
