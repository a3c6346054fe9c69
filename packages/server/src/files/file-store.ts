import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Keys are paths such as `images/large/<uuid>.webp`, made by the server and never by a user. */
export interface FileStore {
  /** Resolves once the file is whole and durable. */
  put(key: string, content: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer>;
  remove(key: string): Promise<void>;
}

export function folderStore(folder: string): FileStore {
  return {
    async put(key, content) {
      const file = join(folder, key);
      const partial = `${file}.${randomUUID()}.partial`;
      await mkdir(dirname(file), { recursive: true });
      await writeFile(partial, content, { flush: true });
      await rename(partial, file);
    },
    get: (key) => readFile(join(folder, key)),
    remove: (key) => rm(join(folder, key), { force: true }),
  };
}
