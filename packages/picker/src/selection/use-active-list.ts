import { listNames, type ListName } from '@varia/core/picking/selection/lists.ts';
import { storageKeys } from '@varia/core/platform/storage/keys.ts';
import { localStore } from '@varia/ui/app/store.ts';
import { useState } from 'react';
import * as v from 'valibot';

/** The list that takes scans and, on a phone, ticks. It outlasts a reload, so that the next tick joins the last. */
export function useActiveList(lists: readonly [ListName, ...ListName[]]) {
  const [active, setActive] = useState(() => {
    const last = localStore.read(storageKeys.tickingInto, v.picklist(listNames));
    return lists.find((name) => name === last) ?? lists[0];
  });
  function choose(name: ListName) {
    setActive(name);
    localStore.write(storageKeys.tickingInto, name);
  }
  return [active, choose] as const;
}
