import { audienceKey } from '@varia/core/picking/selection/audience.ts';
import { hold, type Line, type List } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { wholeCatalogue } from '@varia/picker/browse/view.ts';
import { onceFinished } from '@varia/picker/fast-entry/unfinished-input.ts';
import { borrowList } from '@varia/picker/selection/edit-list.ts';
import { dispatch, listsAtom } from '@varia/picker/selection/picking.ts';
import { VariationPicker } from '@varia/picker/variation-picker.tsx';
import { store } from '@varia/ui/app/store.ts';
import { Button } from '@varia/ui/controls/button.tsx';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { usePickerHold } from '../../platform/form/use-picker-hold.ts';
import { isSame } from '../../platform/form/values.ts';
import styles from '../variations/list-actions.module.css';
import { partsOf, type BundleForm } from './bundle-parts.ts';

const BUNDLE_ONLY = ['bundle'] as const;

/** The picker on the form's parts. It borrows the bundle list, and the user's own comes back afterwards. */
export function PartsPicker({ form, ticked }: { form: BundleForm; ticked: List }) {
  const [view, setView] = useState(wholeCatalogue);
  const { parts } = form.root.value;
  const saved = form.record?.lines;
  const stored = useMemo(() => saved?.map((line) => hold(line, audienceKey({}))) ?? ticked, [saved, ticked]);

  usePickerHold(form, 'bundle');
  const takeTicks = useEffectEvent((list: List) =>
    form.root.update((draft) =>
      isSame(draft.parts, partsOf(list)) ? draft : { ...draft, parts: partsOf(list) },
    ),
  );
  const borrow = useEffectEvent(() => borrowList('bundle', stored));
  useLayoutEffect(() => {
    const giveBack = borrow();
    const stop = store.sub(listsAtom, () => takeTicks(store.get(listsAtom).bundle));
    return () => (stop(), giveBack());
  }, []);
  // The other way round, after Discard or a conflict.
  useEffect(() => {
    const list = store.get(listsAtom).bundle;
    const known = new Map<string, Line>([...stored, ...list].map((line) => [line.id, line]));
    const lines = parts.flatMap(({ id, quantity }) => {
      const line = known.get(id);
      return line ? { ...line, quantity: Number(quantity) } : [];
    });
    if (!isSame(partsOf(list), parts)) dispatch({ type: 'replaced', name: 'bundle', list: lines });
  }, [parts, stored]);

  const footer = () =>
    (form.isDirty || form.isNew) && (
      <div className={styles.actions}>
        <Button look="primary" onClick={() => onceFinished('bundle', form.submit)}>
          {t('Save the bundle')}
        </Button>
      </div>
    );
  return (
    <VariationPicker
      lists={BUNDLE_ONLY}
      view={view}
      onViewChange={setView}
      heading={null}
      trayFooter={footer}
    />
  );
}
