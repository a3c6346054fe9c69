import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import { fromJson } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';

export type ChangeRecord = Pick<
  Selectable<Tables['changeRecord']>,
  'id' | 'entity' | 'entityId' | 'productId' | 'label' | 'before' | 'after'
>;

/** What some changes of one record come to together. */
export interface Step<Fields> {
  /** The fields as they were before the first of them. */
  earlier: Partial<Fields>;
  /** The fields as the last of them left them. */
  later: Partial<Fields>;
  isAddition: boolean;
}

/** `changes` come oldest first. `follow` brings their fields up to date with merges. */
export function stepOf<Fields>(
  changes: readonly Pick<ChangeRecord, 'before' | 'after'>[],
  follow: (fields: Partial<Fields>) => Partial<Fields>,
): Step<Fields> {
  const sides = (side: 'before' | 'after') =>
    changes.map((change) => fromJson<Partial<Fields>>(change[side] ?? '{}'));
  return {
    earlier: follow(Object.assign({}, ...sides('before').toReversed())),
    later: follow(Object.assign({}, ...sides('after'))),
    isAddition: changes[0]?.before === null,
  };
}

export const isBackAlready = <Fields extends object>({ earlier, isAddition }: Step<Fields>, record: Fields) =>
  !isAddition && isDeepStrictEqual(record, { ...record, ...earlier });

/** The field that no longer holds what the step left there. Of a record that it added, any field counts, and one that it did not know of was empty. */
export function editedField<Fields extends object>(
  { later, isAddition }: Step<Fields>,
  record: Fields,
): string | undefined {
  return Object.entries(record).find(
    ([field, value]) =>
      (isAddition || field in later) &&
      !isDeepStrictEqual(value, Reflect.get(later, field) ?? (Array.isArray(value) ? [] : null)),
  )?.[0];
}
