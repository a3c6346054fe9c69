import { store } from '@varia/ui/app/store.ts';
import { atom, type Getter } from 'jotai';

/** Resolves to the first value of `read` that is neither false nor null. */
export function until<Value>(read: (get: Getter) => Value | false | null): Promise<Value> {
  const watched = atom(read);
  return new Promise((resolve) => {
    function check() {
      const value = store.get(watched);
      if (value === false || value === null) return;
      stop();
      resolve(value);
    }
    const stop = store.sub(watched, check);
    check();
  });
}
