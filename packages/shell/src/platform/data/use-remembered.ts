import { storageKeys } from '@varia/core/platform/storage/keys.ts';
import { localStore } from '@varia/ui/app/store.ts';
import { useEffect, useEffectEvent, useState } from 'react';
import * as v from 'valibot';

/** A choice about the screen that this browser keeps. It is null until one has been made. */
export function useRemembered<Value>(
  key: (typeof storageKeys)[keyof typeof storageKeys],
  schema: v.GenericSchema<unknown, Value>,
) {
  const read = () => localStore.read(key, v.nullable(schema)) ?? null;
  const [value, setValue] = useState<Value | null>(read);
  const followOtherTab = useEffectEvent((event: StorageEvent) => event.key === key && setValue(read()));
  useEffect(() => {
    const listener = (event: StorageEvent) => followOtherTab(event);
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  }, []);
  function remember(next: Value | null) {
    setValue(next);
    localStore.write(key, next);
  }
  return [value, remember] as const;
}
