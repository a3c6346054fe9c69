import { storageKeys } from '@varia/core/storage/keys.ts';
import { localStore } from '@varia/ui/app/store.ts';
import { useState } from 'react';
import * as v from 'valibot';

/** A choice about the screen that this browser keeps. It is null until one has been made. */
export function useRemembered<Value>(
  key: (typeof storageKeys)[keyof typeof storageKeys],
  schema: v.GenericSchema<unknown, Value>,
) {
  const [value, setValue] = useState<Value | null>(() => localStore.read(key, v.nullable(schema)) ?? null);
  function remember(next: Value | null) {
    setValue(next);
    localStore.write(key, next);
  }
  return [value, remember] as const;
}
