import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';

/** Keys are paths such as `images/large/<uuid>.webp`, made by the server and never by a user. */
export interface FileStore {
  kind: string;
  /** Resolves once the file is whole and durable. */
  put(key: string, content: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer>;
  /** Null if there is no such file. */
  find(key: string): Promise<Buffer | null>;
  remove(key: string): Promise<void>;
  /** The files in a folder, such as `images/`, and below it. */
  list(prefix: string): Promise<{ key: string; bytes: number; modifiedAt: number }[]>;
}

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code !== 'ENOENT') throw error;
  return null;
}

export function folderStore(folder: string): FileStore {
  return {
    kind: 'Folder',
    async put(key, content) {
      const file = join(folder, key);
      const partial = `${file}.${randomUUID()}.partial`;
      await mkdir(dirname(file), { recursive: true });
      try {
        await writeFile(partial, content, { flush: true });
        await rename(partial, file);
      } finally {
        await rm(partial, { force: true });
      }
    },
    get: (key) => readFile(join(folder, key)),
    find: (key) => readFile(join(folder, key)).catch(nullIfMissing),
    remove: (key) => rm(join(folder, key), { force: true }),
    async list(prefix) {
      const files = [];
      for (const path of (await readdir(join(folder, prefix), { recursive: true }).catch(nullIfMissing)) ??
        []) {
        // It may have been removed since it was listed.
        const stats = await stat(join(folder, prefix, path)).catch(nullIfMissing);
        if (stats?.isFile())
          files.push({
            key: prefix + path.replaceAll(sep, '/'),
            bytes: stats.size,
            modifiedAt: stats.mtimeMs,
          });
      }
      return files;
    },
  };
}
