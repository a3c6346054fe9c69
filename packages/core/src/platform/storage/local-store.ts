import * as v from 'valibot';

type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'clear'>;

export interface LocalStore {
  /** Null when the key is missing, or holds something that the schema refuses. */
  read<Schema extends v.GenericSchema>(key: string, schema: Schema): v.InferOutput<Schema> | null;
  has(key: string): boolean;
  /** False if the value lives only in memory. */
  write(key: string, value: unknown): boolean;
  remove(key: string): void;
  clear(): void;
}

/**
 * JSON in local storage that never throws. What the browser will not keep, because site data is blocked or
 * full, lives in memory until the page closes. `backend` is a function because with site data blocked,
 * merely reading `window.localStorage` throws.
 */
export function createLocalStore(backend: () => Backend): LocalStore {
  const unsaved = new Map<string, string>();

  function attempt<Result>(action: (storage: Backend) => Result): Result | null {
    try {
      return action(backend());
    } catch {
      return null;
    }
  }

  const textOf = (key: string) => unsaved.get(key) ?? attempt((storage) => storage.getItem(key));

  return {
    has: (key) => textOf(key) !== null,
    read(key, schema) {
      const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), textOf(key));
      return result.success ? result.output : null;
    },
    write(key, value) {
      const text = JSON.stringify(value);
      try {
        backend().setItem(key, text);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, text);
        // An older value left behind would pass for the current one after a reload.
        attempt((storage) => storage.removeItem(key));
      }
      return !unsaved.has(key);
    },
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
    clear() {
      unsaved.clear();
      attempt((storage) => storage.clear());
    },
  };
}
