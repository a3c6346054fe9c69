import type { LinkedOption } from '@varia/core/catalogue/variation-list.ts';
import { toggle, type ListName } from '@varia/core/selection/lists.ts';
import { Checkbox } from '@varia/ui/controls/checkbox.tsx';
import { Radio } from '@varia/ui/controls/radio.tsx';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { isOrderBlockedAtom } from '../embed/host-link.ts';
import { maxAtom } from '../embed/options.ts';
import { editListSoon, listLabels } from './edit-list.ts';
import { useLine } from './use-line.ts';

/** An element with the id `about-<the option's id>` describes it. */
export function ListToggle({ option, name }: { option: LinkedOption; name: ListName }) {
  const { id, sku } = option;
  const [wanted, setWanted] = useState<boolean>();
  const line = useLine(id, name);
  const props = {
    id: `${name}-${id}`,
    'data-column': name,
    'aria-label': `${listLabels[name]} ${sku}`,
    'aria-describedby': `about-${id}`,
    checked: wanted ?? line !== undefined,
    disabled: useAtomValue(isOrderBlockedAtom) && name === 'order',
  };
  function change(isIn: boolean) {
    setWanted(isIn);
    editListSoon(
      name,
      (list) => toggle(list, option, isIn),
      () => setWanted(undefined),
    );
  }
  return useAtomValue(maxAtom) === 1 ? (
    <Radio {...props} name={name} onChange={() => change(true)} />
  ) : (
    <Checkbox {...props} onChange={change} />
  );
}
