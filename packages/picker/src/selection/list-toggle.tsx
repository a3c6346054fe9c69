import { flagNames, type HeldOption, type ListName } from '@varia/core/picking/selection/lists.ts';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { Radio } from '@varia/ui/controls/radio.tsx';
import { useAtomValue } from 'jotai';
import { maxAtom } from '../embed/options.ts';
import { editList, listLabels } from './edit-list.ts';
import { isOrderBlockedAtom } from './picking.ts';

/** An element with the id `about-<the option's id>` describes it. */
export function ListToggle({ option, name }: { option: HeldOption; name: ListName }) {
  const { id, sku } = option;
  const props = {
    id: `${name}-${id}`,
    'data-column': name,
    'aria-label': `${listLabels[name]} ${sku}`,
    'aria-describedby': `about-${id}`,
    checked: option[flagNames[name]],
    disabled: useAtomValue(isOrderBlockedAtom) && name === 'order',
  };
  const change = (isIn: boolean) =>
    editList(name, isIn ? { type: 'tick', option } : { type: 'remove', ids: [id] });
  return useAtomValue(maxAtom) === 1 ? (
    <Radio {...props} name={name} onChange={() => change(true)} />
  ) : (
    <Checkbox {...props} onChange={change} />
  );
}
