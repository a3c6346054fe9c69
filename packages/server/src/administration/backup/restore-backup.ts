import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import { extract } from 'tar-stream';
import * as v from 'valibot';
import { UPLOADS } from '../../catalogue/files/uploads.ts';
import { rebuildIndex } from '../../catalogue/listing/reindex.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { latestSchema, migrateTo, schemaVersion } from '../../platform/db/migrations/migrate.ts';
import { UserError } from '../../platform/errors/user-error.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import { refillFeed } from '../feed/feed.ts';
import { FORMAT, ManifestSchema, retiredTables, tableKeys, type AnyTables } from './format.ts';
import { keptFiles } from './kept-files.ts';

const RowsSchema = v.array(v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))));
const FILE = /^files\/(images\/\w+\/[\da-f-]{36}\.webp|uploads\/[\da-f-]{36})$/;

const damaged = (file: string, reason: string) =>
  new UserError(`${file} is damaged, or no backup of Varia (${reason}). Nothing was restored.`);

async function* entriesOf(file: string): AsyncGenerator<{ name: string; content: Buffer }> {
  const archive = extract();
  pipeline(createReadStream(file), createGunzip(), archive, () => null);
  try {
    for await (const entry of archive) yield { name: entry.header.name, content: await buffer(entry) };
  } catch (error) {
    throw damaged(file, messageOf(error));
  } finally {
    archive.destroy();
  }
}

const parse = <Schema extends v.GenericSchema>(schema: Schema, content: Buffer) =>
  v.safeParse(v.pipe(v.string(), v.parseJson(), schema), content.toString());

function parsed<Schema extends v.GenericSchema>(
  schema: Schema,
  file: string,
  entry: { name: string; content: Buffer },
): v.InferOutput<Schema> {
  const result = parse(schema, entry.content);
  if (!result.success) throw damaged(file, `${entry.name} cannot be read`);
  return result.output;
}

export async function isBackup(file: string): Promise<boolean> {
  const entries = entriesOf(file);
  const first = await entries.next().catch(() => null);
  await entries.return(null);
  return (
    first?.done === false &&
    first.value.name === 'manifest.json' &&
    parse(ManifestSchema, first.value.content).success
  );
}

/** Reads all of it once, so that a file that is cut short is known before anything is touched. */
async function checkWhole(file: string): Promise<v.InferOutput<typeof ManifestSchema>> {
  let manifest: v.InferOutput<typeof ManifestSchema> | undefined;
  let last = '';
  for await (const entry of entriesOf(file)) {
    if (entry.name === 'manifest.json') manifest = parsed(ManifestSchema, file, entry);
    last = entry.name;
  }
  if (manifest && (manifest.format > FORMAT || manifest.schemaVersion > latestSchema))
    throw new UserError(`${file} is from a newer Varia, ${manifest.version}. Upgrade Varia to restore it.`);
  if (!manifest || last !== 'end.json') throw damaged(file, 'a part is missing');
  return manifest;
}

/** Whether anybody has ever written to it. */
async function holdsData(queries: Queries): Promise<boolean> {
  return (
    (await schemaVersion(queries)) > 0 &&
    (await queries.selectFrom('changeSet').select('id').limit(1).executeTakeFirst()) !== undefined
  );
}

/** In one transaction: the backup's own schema, its rows, and then the migrations that have come since. Returns when it was made. */
export async function restoreBackup(
  { database, files }: Installation,
  file: string,
  { replace }: { replace: boolean },
): Promise<string> {
  const manifest = await checkWhole(file);
  const { dialect } = database;
  const restored = new Set<string>();
  await database.write(async (queries) => {
    const tables = Object.keys(tableKeys).toReversed();
    const taken = (await queries.introspection.getTables()).find(({ name }) => tables.includes(name));
    if (taken && (await schemaVersion(queries)) === 0)
      throw new UserError(
        `This database holds another program’s tables, such as ${taken.name}, so nothing was restored. Give Varia an empty one.`,
      );
    if ((await holdsData(queries)) && !replace)
      throw new UserError(
        'This installation already holds data, so nothing was restored. To overwrite it all, stop its servers and add --replace.',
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
      if (table && !tables.includes(table)) throw damaged(file, `there is no table ${table}`);
      if (table)
        for (const rows of batchesOf(parsed(RowsSchema, file, entry)))
          await untyped.insertInto<string>(table).values(rows).execute();
    }
    await migrateTo(queries, dialect, latestSchema);
    await refillFeed(queries);
    await rebuildIndex(queries, dialect);
  });
  const needed = new Set((await database.read(keptFiles)).flatMap(({ keys }) => keys));
  // The archive also has the images that were deleted while it was being made.
  for (const key of restored) if (!needed.has(key)) await files.remove(key);
  if (replace)
    for (const { key } of (
      await Promise.all(['images/', 'print/', UPLOADS].map((folder) => files.list(folder)))
    ).flat())
      if (!restored.has(key)) await files.remove(key);
  return manifest.createdAt;
}
