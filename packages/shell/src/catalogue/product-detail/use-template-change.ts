import {
  carryOver,
  type Attribute,
  type AttributeValues,
  type Loss,
} from '@varia/core/catalogue/attributes.ts';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Field } from '../../platform/form/field.ts';
import { isSame } from '../../platform/form/values.ts';

/**
 * Somebody else may edit the template, or give the product another, while values are being typed. These are carried
 * over to the template as it is now, so that the form can still be saved. Returns what that has cost.
 * `attributes` is undefined while the template loads.
 */
export function useTemplateChange(
  values: Field<AttributeValues>,
  stored: AttributeValues,
  attributes: Attribute[] | undefined,
): Loss[] {
  const seen = useRef(new Map<string, Attribute>());
  const [losses, setLosses] = useState<Loss[]>([]);
  const follow = useEffectEvent((now: Attribute[]) => {
    const moving = [...seen.current.values()].filter((earlier) => {
      const value = values.value[earlier.id];
      const current = now.find(({ id }) => id === earlier.id);
      if (String(value ?? '') === '') return false;
      return !current || (!isSame(current, earlier) && !isSame(value, stored[earlier.id]));
    });
    for (const attribute of now) seen.current.set(attribute.id, attribute);
    if (moving.length === 0) return;
    const entries = Object.entries(values.value);
    const isMoving = ([id]: [string, unknown]) => moving.some((attribute) => attribute.id === id);
    const carried = carryOver(Object.fromEntries(entries.filter(isMoving)), moving, now);
    values.update(() => ({
      ...Object.fromEntries(entries.filter((entry) => !isMoving(entry))),
      ...carried.values,
    }));
    setLosses((earlier) => [...earlier, ...carried.losses]);
  });
  const keys = Object.keys(values.value).join();
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a merge with another's changes can bring values too
  useEffect(() => attributes && follow(attributes), [attributes, keys]);
  return losses;
}
