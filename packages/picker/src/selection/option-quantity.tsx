import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { hintFor } from '@varia/core/selection/hints.ts';
import { remove, setQuantity, type ListName } from '@varia/core/selection/lists.ts';
import { useAtomValue } from 'jotai';
import { isOrderBlockedAtom } from '../embed/host-link.ts';
import { editList, editListSoon } from './edit-list.ts';
import { QuantityField } from './quantity-field.tsx';
import { useLine } from './use-line.ts';

/** How many of a variation a list has. Typing a quantity adds it, and none removes it. */
export function OptionQuantity({ option, listName }: { option: LinkedOption; listName: ListName }) {
  const line = useLine(option.id, listName);
  return (
    <QuantityField
      label={`Quantity of ${option.sku}`}
      value={line?.quantity}
      hint={line && hintFor(line, listName)}
      disabled={useAtomValue(isOrderBlockedAtom) && listName === 'order'}
      isBlankZero
      onChange={(quantity) => editListSoon(listName, (list) => setQuantity(list, option, quantity))}
      onZero={() => editList(listName, (list) => remove(list, option.id))}
    />
  );
}
