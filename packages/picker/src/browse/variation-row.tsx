import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { formatNumber, formatSize } from '@varia/core/formats/numbers.ts';
import {
  add,
  flagNames,
  flagsOf,
  lineOf,
  remove,
  setQuantity,
  type ListName,
} from '@varia/core/selection/lists.ts';
import { Swatch } from '@varia/ui/catalogue/swatch.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { useAtomValue } from 'jotai';
import { selectAtom } from 'jotai/utils';
import { memo, useMemo } from 'react';
import { isOrderBlockedAtom } from '../embed/host-link.ts';
import { editList, listLabels } from '../selection/edit-list.ts';
import { listsAtom } from '../selection/lists-state.ts';
import { QuantityField } from '../selection/quantity-field.tsx';
import styles from './variation-row.module.css';

export interface ListChoice {
  /** The lists that get a toggle. */
  lists: readonly ListName[];
  /** The one that the quantity field and the tray are for. */
  activeList: ListName;
}

interface VariationRowProps extends ListChoice {
  option: LinkedOption;
  swatches: ReadonlyMap<number, string | null>;
  onPoint: (option: LinkedOption) => void;
}

/** Each row watches its own variation, so a toggle renders one row however many are on screen. */
function useSelection(id: string, activeList: ListName) {
  const selectionAtom = useMemo(
    () =>
      selectAtom(
        listsAtom,
        (lists) => ({ ...flagsOf(lists, id), quantity: lineOf(lists[activeList], id)?.quantity }),
        (a, b) => JSON.stringify(a) === JSON.stringify(b),
      ),
    [id, activeList],
  );
  return useAtomValue(selectionAtom);
}

export const VariationRow = memo(function VariationRow({
  option,
  swatches,
  lists,
  activeList,
  onPoint,
}: VariationRowProps) {
  const { id, sku, price, currency, size } = option;
  const selection = useSelection(id, activeList);
  const isOrderBlocked = useAtomValue(isOrderBlockedAtom);
  const label = Object.values(option.options).join(' · ') || option.name;

  return (
    <li
      className={styles.row}
      data-picked={selection.quantity !== undefined}
      onPointerEnter={() => onPoint(option)}
      onFocus={() => onPoint(option)}
    >
      <span className={styles.toggles}>
        {lists.map((name) => (
          <Checkbox
            key={name}
            id={`${name}-${id}`}
            data-column={name}
            aria-label={`${listLabels[name]} ${sku}`}
            aria-describedby={`about-${id}`}
            checked={selection[flagNames[name]]}
            disabled={name === 'order' && isOrderBlocked}
            onChange={(isIn) => editList(name, (list) => (isIn ? add(list, option) : remove(list, id)))}
          />
        ))}
      </span>
      <label id={`about-${id}`} htmlFor={`${activeList}-${id}`} className={styles.name} title={label}>
        {option.valueIds.map((valueId) => (
          <Swatch key={valueId} colour={swatches.get(valueId)} />
        ))}
        <span>{label}</span>
      </label>
      <span className={styles.details}>
        <span className={styles.sku} title={sku}>
          {sku}
        </span>
        <span className={styles.size}>{size && formatSize(size)}</span>
      </span>
      <span className={styles.price}>
        {price !== null && formatNumber(price)} <small>{price === null ? 'No price' : currency}</small>
      </span>
      <span className={styles.quantity} data-column="quantity">
        <QuantityField
          label={`Quantity of ${sku}`}
          value={selection.quantity}
          disabled={activeList === 'order' && isOrderBlocked}
          onChange={(quantity) => editList(activeList, (list) => setQuantity(list, option, quantity))}
          onZero={() => editList(activeList, (list) => remove(list, id))}
        />
      </span>
    </li>
  );
});

/** Names the toggles, where there is more than one. Each has a name of its own for a screen reader. */
export function ToggleHeadings({ lists, activeList }: ListChoice) {
  return (
    <div className={styles.headings} aria-hidden="true">
      <span className={styles.toggles}>
        {lists.map((name) => (
          <span key={name}>{listLabels[name].split(' ')[0]}</span>
        ))}
      </span>
      <span>{listLabels[activeList]} quantity</span>
    </div>
  );
}
