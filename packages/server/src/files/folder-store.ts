import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { explainFullDisk } from '../db/failures.ts';
import type { FileStore } from './file-store.ts';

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
      try {
        await mkdir(dirname(file), { recursive: true });
        await writeFile(partial, content, { flush: true });
        await rename(partial, file);
      } catch (error) {
        await rm(partial, { force: true });
        explainFullDisk(error);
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
