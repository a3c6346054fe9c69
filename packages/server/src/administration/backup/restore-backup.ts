import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { UPLOADS } from '../../catalogue/files/uploads.ts';
import { rebuildIndex } from '../../catalogue/listing/reindex.ts';
import { pauseAllKeys } from '../../office/api-keys/store.ts';
import { WAITING_SIGN_INS } from '../../office/sign-in/kept-sign-ins.ts';
import { commandLine } from '../../platform/callers/caller.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { latestSchema, migrateTo, schemaVersion } from '../../platform/db/migrations/migrate.ts';
import { UserError } from '../../platform/errors/user-error.ts';
import { writeWhole } from '../../platform/files/write-whole.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import { claimFileStore } from '../../platform/installation/own-store.ts';
import { refillFeed } from '../feed/feed.ts';
import { FONT, retiredTables, tableKeys, type AnyTables } from './format.ts';
import { keptFiles } from './kept-files.ts';
import { checkBackup, damaged, entriesOf, rowsIn } from './read-backup.ts';
import { pauseAllLinks } from '../../trade/offers/change.ts';
import { fillOverviews } from '../../trade/overviews/after-upgrade.ts';

const FILE = /^files\/(images\/\w+\/[\da-f-]{36}\.webp|uploads\/[\da-f-]{36})$/;

/** Whether anybody has ever written to it. */
async function holdsData(queries: Queries): Promise<boolean> {
  return (
    (await schemaVersion(queries)) > 0 &&
    (await queries.selectFrom('changeSet').select('id').limit(1).executeTakeFirst()) !== undefined
  );
}

interface Restored {
  /** When the backup was made. */
  createdAt: string;
  /** The names of its API keys. */
  pausedKeys: string[];
  pausedLinks: number;
}

/** In one transaction: the backup's own schema, its rows, and then the migrations that have come since. */
async function restore(installation: Installation, file: string, replace: boolean): Promise<Restored> {
  const { database, files, location } = installation;
  const manifest = await checkBackup(file).catch((cause: unknown) => {
    throw new UserError(`${messageOf(cause)} Nothing was restored.`, { cause });
  });
  const { dialect } = database;
  const restored = new Set<string>();
  const paused = await database.write(async (queries) => {
    const tables = Object.keys(tableKeys).toReversed();
    const taken = (await queries.introspection.getTables()).find(({ name }) => tables.includes(name));
    if (taken && (await schemaVersion(queries)) === 0)
      throw new UserError(
        `This database holds another program’s tables, such as ${taken.name}, so nothing was restored. Give Varia an empty one.`,
      );
    if ((await holdsData(queries)) && !replace)
      throw new UserError(
        'This installation already holds data, so nothing was restored. To overwrite it all, add --replace.',
      );
    await dialect.dropAll(queries, [...retiredTables, ...tables]);
    await migrateTo(queries, dialect, manifest.schemaVersion);
    const untyped = queries.withTables<AnyTables>();
    const existing = new Set((await queries.introspection.getTables()).map(({ name }) => name));
    // The migrations have put in first rows, which the backup has as they are now.
    for (const table of tables) if (existing.has(table)) await untyped.deleteFrom(table).execute();

    for await (const entry of entriesOf(file)) {
      const key = FILE.exec(entry.name)?.[1];
      const table = /^tables\/(\w+)\//.exec(entry.name)?.[1];
      if (key) await files.put(key, entry.content).then(() => restored.add(key));
      if (FONT.test(entry.name)) {
        const font = join(location.dataFolder, entry.name);
        await mkdir(dirname(font), { recursive: true });
        await writeWhole(font, entry.content);
      }
      if (table && !tables.includes(table)) throw damaged(file, `there is no table ${table}`);
      if (table)
        for (const rows of batchesOf(rowsIn(file, entry)))
          await untyped.insertInto<string>(table).values(rows).execute();
    }
    await migrateTo(queries, dialect, latestSchema);
    await fillOverviews(queries, manifest.schemaVersion);
    await refillFeed(queries);
    await rebuildIndex(queries, dialect);
    await claimFileStore(installation, queries);
    const author = { caller: commandLine, action: 'restore' } as const;
    return {
      pausedKeys: await pauseAllKeys(queries, author),
      pausedLinks: await pauseAllLinks(queries, author),
    };
  });
  if (manifest.schemaVersion < latestSchema) await database.compact?.();
  const needed = new Set((await database.read(keptFiles)).flatMap(({ keys }) => keys));
  // The archive also has the images that were deleted while it was being made.
  for (const key of restored) if (!needed.has(key)) await files.remove(key);
  if (replace)
    for (const { key } of (
      await Promise.all(['images/', 'print/', UPLOADS, WAITING_SIGN_INS].map((folder) => files.list(folder)))
    ).flat())
      if (!restored.has(key)) await files.remove(key);
  return { createdAt: manifest.createdAt, ...paused };
}

/** No server runs meanwhile, and none can start. */
export async function restoreBackup(
  installation: Installation,
  file: string,
  { replace }: { replace: boolean },
): Promise<Restored> {
  const unlock = await installation.database.tryLock('serving', 'exclusive');
  if (!unlock)
    throw new UserError(
      'A server is running on this database, so nothing was restored. Stop every server first.',
    );
  return restore(installation, file, replace).finally(unlock);
}
