import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { formatNumber, formatSize } from '@varia/core/formats/numbers.ts';
import {
  lineOf,
  remove,
  setQuantity,
  toggle,
  type Line,
  type ListName,
} from '@varia/core/selection/lists.ts';
import { Swatch } from '@varia/ui/catalogue/swatch.tsx';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { clsx } from 'clsx';
import { atom, useAtomValue } from 'jotai';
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
function useLine(id: string, name: ListName): Line | undefined {
  return useAtomValue(useMemo(() => atom((get) => lineOf(get(listsAtom)[name], id)), [id, name]));
}

function Toggle({ option, name }: { option: LinkedOption; name: ListName }) {
  const { id, sku } = option;
  const isBlocked = useAtomValue(isOrderBlockedAtom) && name === 'order';
  return (
    <Checkbox
      id={`${name}-${id}`}
      data-column={name}
      aria-label={`${listLabels[name]} ${sku}`}
      aria-describedby={`about-${id}`}
      checked={useLine(id, name) !== undefined}
      disabled={isBlocked}
      onChange={(isIn) => editList(name, (list) => toggle(list, option, isIn))}
    />
  );
}

export const VariationRow = memo(function VariationRow({
  option,
  swatches,
  lists,
  activeList,
  onPoint,
}: VariationRowProps) {
  const { id, sku, price, currency, size } = option;
  const line = useLine(id, activeList);
  const isOrderBlocked = useAtomValue(isOrderBlockedAtom);
  const label = Object.values(option.options).join(' · ') || option.name;

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- only changes the photograph
    <li
      className={clsx(styles.row, lists.length > 1 && styles.severalLists)}
      data-picked={line !== undefined}
      onPointerEnter={() => onPoint(option)}
      onFocus={() => onPoint(option)}
    >
      <span className={styles.toggles}>
        {lists.map((name) => (
          <Toggle key={name} option={option} name={name} />
        ))}
      </span>
      <label id={`about-${id}`} htmlFor={`${activeList}-${id}`} className={styles.name}>
        {option.valueIds.map((valueId) => (
          <Swatch key={valueId} colour={swatches.get(valueId)} />
        ))}
        <span>{label}</span>
      </label>
      <span className={styles.details}>
        <span>{sku}</span>
        {size && <span>{formatSize(size)}</span>}
      </span>
      <span className={styles.price}>
        {price !== null && formatNumber(price)} <small>{price === null ? 'No price' : currency}</small>
      </span>
      <span className={styles.quantity} data-column="quantity">
        <QuantityField
          label={`Quantity of ${sku}`}
          value={line?.quantity}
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
