import { listTotals } from '@varia/core/picking/selection/lists.ts';
import { formatMoney } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Sheet } from '@varia/ui/dialogs/dialog.tsx';
import { useAtomValue } from 'jotai';
import { ChevronUp } from 'lucide-react';
import { useMemo, useState } from 'react';
import { listLabels } from '../selection/edit-list.ts';
import { listsAtom } from '../selection/picking.ts';
import { RefusedNote } from './tray-notes.tsx';
import styles from './tray.module.css';
import { Tray, type TrayProps } from './tray.tsx';

/** The tray of a narrow picker: a summary along the bottom, which opens it. */
export function TrayBar(props: TrayProps) {
  const [isOpen, setOpen] = useState(false);
  const list = useAtomValue(listsAtom)[props.activeList];
  const { amounts, unpriced } = useMemo(() => listTotals(list), [list]);
  const label = listLabels[props.activeList];
  return (
    <div className={styles.dock}>
      <button
        type="button"
        className={styles.bar}
        aria-haspopup="dialog"
        data-tray
        onClick={() => setOpen(true)}
      >
        <strong>{label}</strong>{' '}
        <small>{t('{count, plural, one {# line} other {# lines}}', { count: list.length })}</small>{' '}
        <span>
          {amounts.map(({ amount, currency }) => formatMoney(amount, currency)).join(' + ')}
          {unpriced > 0 && <small> {t('incomplete')}</small>}
        </span>
        <ChevronUp />
      </button>
      <RefusedNote listName={props.activeList} />
      {props.footer?.(props.activeList)}
      {isOpen && (
        <Sheet title={label} edge="bottom" onDismiss={() => setOpen(false)}>
          <Tray {...props} onClose={() => setOpen(false)} />
        </Sheet>
      )}
    </div>
  );
}
