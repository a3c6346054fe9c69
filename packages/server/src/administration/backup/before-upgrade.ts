import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { latestSchema, migrate, schemaVersion } from '../../platform/db/migrations/migrate.ts';
import { UserError } from '../../platform/errors/user-error.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import type { Settings } from '../../platform/installation/settings.ts';
import { addBackup, backupFolderOf } from './backup-folder.ts';
import { fillOverviews } from '../../trade/overviews/after-upgrade.ts';

const RETRY_MS = 200;

/** Migrates the database, but not without a backup that the earlier version can restore. Returns its file. */
export async function upgrade(installation: Installation, settings: Settings): Promise<string | undefined> {
  const { database, location } = installation;
  const needsBackup = async () =>
    settings.makesBackups && ![0, latestSchema].includes(await database.read(schemaVersion));

  // Of several servers that start at once, one upgrades and the others wait for it.
  while (await needsBackup()) {
    const unlock = await database.tryLock('backup', 'exclusive');
    if (!unlock) {
      await sleep(RETRY_MS);
      continue;
    }
    try {
      if (!(await needsBackup())) break;
      const folder = backupFolderOf(settings, location);
      const { file } = await addBackup(installation, folder, 'upgrade').catch((cause: unknown) => {
        throw new UserError(
          `The database was not upgraded, because it could not be backed up first (${messageOf(cause)}). Mend that, or name another folder in VARIA_BACKUP_DIR. If you have a backup of your own, VARIA_BACKUPS=off goes without.`,
          { cause },
        );
      });
      await migrate(database, fillOverviews);
      return file;
    } finally {
      await unlock();
    }
  }
  await migrate(database, fillOverviews);
  return undefined;
}
