import { getPresentation } from '@varia/core/contract/products.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { useAnswer } from '@varia/ui/data/use-answer.ts';
import { Dialog, DialogActions } from '@varia/ui/dialogs/dialog.tsx';
import type { Field } from '../../platform/form/field.ts';
import { Soft } from '../../platform/lists/list-page.tsx';
import { Loaded } from '../../platform/lists/loaded.tsx';
import styles from './catalogues.module.css';

export function VariationsDialog({
  product,
  leftOut,
  onClose,
}: {
  product: { id: number; name: string };
  leftOut: Field<string[]>;
  onClose: () => void;
}) {
  const query = useAnswer(getPresentation, { id: product.id });
  const all = query.data?.variationDetailOptions.map(({ id }) => id) ?? [];
  const show = (ids: string[], isShown: boolean) =>
    leftOut.update((out) => [...out.filter((id) => !ids.includes(id)), ...(isShown ? [] : ids)]);
  const out = new Set(leftOut.value);
  return (
    <Dialog
      title={product.name}
      message={t('Untick the variations to leave out.')}
      size="wide"
      onDismiss={onClose}
    >
      <Loaded
        failure={t('The product could not be loaded')}
        missing={t('There is no such product. It may have been deleted.')}
        query={query}
      >
        {({ variationDetailOptions }) => (
          <ul className={styles.ticks}>
            {variationDetailOptions.map(({ id, sku, options }) => (
              <li key={id}>
                <label>
                  <Checkbox checked={!out.has(id)} onChange={(isOn) => show([id], isOn)} />
                  {Object.values(options).join(', ') || product.name}
                  <Soft>{sku}</Soft>
                </label>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <DialogActions>
        <Button onClick={() => show(all, true)}>{t('All')}</Button>
        <Button onClick={() => show(all, false)}>{t('None')}</Button>
        <Button look="primary" onClick={onClose}>
          {t('Done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
