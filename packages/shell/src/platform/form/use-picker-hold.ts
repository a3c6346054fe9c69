import type { ListName } from '@varia/core/picking/selection/lists.ts';
import { dropUnfinishedInput, unfinishedInput } from '@varia/picker/fast-entry/unfinished-input.ts';
import { atom, useAtomValue } from 'jotai';
import { useLayoutEffect, useMemo } from 'react';
import { useHoldSave } from './save-holds.ts';
import type { FormState } from './use-record-form.ts';

/** For a form that borrows the picker. It is not saved, nor left unasked, while the picker holds unfinished input. */
export function usePickerHold({ setHold, discards }: FormState, listName: ListName): void {
  const unfinished = useAtomValue(useMemo(() => atom((get) => unfinishedInput(get, listName)), [listName]));
  useHoldSave(unfinished, setHold);
  // It was meant for this form, so it ends with the form's changes and never reaches the user's own list.
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- and again with each Discard
  useLayoutEffect(() => dropUnfinishedInput, [discards]);
}
