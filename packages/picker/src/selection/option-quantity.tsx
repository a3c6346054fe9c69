import { hintFor } from '@varia/core/picking/selection/hints.ts';
import type { HeldOption, ListName } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { useAtomValue } from 'jotai';
import { isOrderBlockedAtom } from './picking.ts';
import { QuantityField } from './quantity-field.tsx';
import { useLine } from './use-lists.ts';

/** How many of a variation a list has. Typing a quantity adds it, and none removes it. */
export function OptionQuantity({ option, listName }: { option: HeldOption; listName: ListName }) {
  const line = useLine(option.id, listName);
  return (
    <QuantityField
      label={t('Quantity of {sku}', { sku: option.sku })}
      option={option}
      listName={listName}
      hint={line && hintFor(line, listName)}
      disabled={useAtomValue(isOrderBlockedAtom) && listName === 'order'}
      isBlankZero
    />
  );
}
