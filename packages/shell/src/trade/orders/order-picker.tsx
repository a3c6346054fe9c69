import { t } from '@varia/core/i18n/translate.ts';
import { currencyProblem } from '@varia/core/orders/prices.ts';
import { priceAt } from '@varia/core/pricing/line-price.ts';
import type { Edit } from '@varia/core/selection/edits.ts';
import { wholeCatalogue } from '@varia/picker/browse/view.ts';
import { loanAtom } from '@varia/picker/embed/loan.ts';
import { abandonPasting } from '@varia/picker/fast-entry/pasting.ts';
import { abandonScans } from '@varia/picker/fast-entry/scans.ts';
import { forgetAllRefused, unlessRefused } from '@varia/picker/selection/refused-quantities.ts';
import { VariationPicker } from '@varia/picker/variation-picker.tsx';
import { store } from '@varia/ui/app/store.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useAtomValue } from 'jotai';
import { useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import type { Field } from '../../platform/form/field.ts';
import { asPicked, type DraftLine, withEdit } from './draft-lines.ts';
import styles from './order.module.css';

const ORDER_ONLY = ['order'] as const;

interface OrderPickerProps {
  field: Field<DraftLine[]>;
  customer: string;
  currency: string | null;
  onDone: () => void;
}

/** The picker on this order's lines, at its customer's prices. */
export function OrderPicker({ field, customer, currency, onDone }: OrderPickerProps) {
  const [view, setView] = useState(wholeCatalogue);
  const isLent = useAtomValue(loanAtom) !== null;
  const options = useMemo(() => ({ customer, currency: currency ?? undefined }), [customer, currency]);
  const onEdit = useEffectEvent((edit: Edit) => field.update((lines) => withEdit(lines, edit)));
  const lines = field.value;

  useLayoutEffect(() => {
    store.set(loanAtom, {
      options,
      list: lines.map(asPicked),
      refusalOf: ({ option, quantity }) =>
        currencyProblem({ ...option, ...priceAt(option, quantity) }, options.currency ?? null),
      onEdit: (edit) => onEdit(edit),
    });
  }, [options, lines]);

  useLayoutEffect(
    () => () => {
      // Whatever is still being looked up was meant for this order, and must not reach the user's own list.
      abandonScans();
      abandonPasting();
      forgetAllRefused();
      store.set(loanAtom, null);
    },
    [],
  );

  const footer = () => (
    <div className={styles.done}>
      <Button look="primary" onClick={() => unlessRefused('order', onDone)}>
        {t('Back to the order')}
      </Button>
    </div>
  );
  return (
    isLent && (
      <VariationPicker
        lists={ORDER_ONLY}
        view={view}
        onViewChange={setView}
        heading={null}
        trayFooter={footer}
      />
    )
  );
}
