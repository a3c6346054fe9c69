import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Keys are paths such as `images/large/<uuid>.webp`, made by the server and never by a user. */
export interface FileStore {
  /** Resolves once the file is whole and durable. */
  put(key: string, content: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer>;
  remove(key: string): Promise<void>;
  describe(): Promise<{ kind: string; files: number; bytes: number }>;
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
    async describe() {
      const entries = existsSync(folder)
        ? await readdir(folder, { recursive: true, withFileTypes: true })
        : [];
      const files = entries.filter((entry) => entry.isFile());
      let bytes = 0;
      for (const { parentPath, name } of files) {
        // It may have been removed since it was listed.
        bytes += (await stat(join(parentPath, name)).catch(() => null))?.size ?? 0;
      }
      return { kind: 'Folder', files: files.length, bytes };
    },
  };
}
