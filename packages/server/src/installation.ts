import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@varia/core/api/api-error.ts';
import { limits } from '@varia/core/limits.ts';
import type { Database } from './db/dialect.ts';
import { migrate } from './db/migrate.ts';
import { openSqlite } from './db/sqlite/open.ts';
import { folderStore, type FileStore } from './files/file-store.ts';
import { UserError } from './user-error.ts';

/** Where an installation is, in a form that can pass between threads. */
export interface Location {
  dataFolder: string;
}

/** Everything that one Varia keeps. */
export interface Installation {
  location: Location;
  database: Database;
  files: FileStore;
}

function openDatabase(dataFolder: string, writeWaitMs: number): Database {
  try {
    // Closed to other users of the machine, since it holds the key that signs tokens.
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    return openSqlite(join(dataFolder, 'varia.db'), writeWaitMs);
  } catch (cause) {
    throw new UserError(`Cannot open the data folder ${dataFolder}: ${messageOf(cause)}`, { cause });
  }
}

export async function openInstallation(
  location: Location,
  { writeWaitMs = limits.writeWaitSeconds * 1000 } = {},
): Promise<Installation> {
  const { dataFolder } = location;
  const database = openDatabase(dataFolder, writeWaitMs);
  try {
    await migrate(database);
  } catch (error) {
    await database.close();
    throw error;
  }
  return { location, database, files: folderStore(join(dataFolder, 'files')) };
}
