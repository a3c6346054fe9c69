import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { pack } from 'tar-stream';
import type { Queries } from '../../db/dialect.ts';
import { schemaVersion } from '../../db/migrate.ts';
import type { Installation } from '../../installation.ts';
import { version } from '../../version.ts';
import { loadCategoryTree, withAncestors } from '../categories/tree.ts';
import { imageKey } from '../images/addresses.ts';
import { imageExists } from '../images/store.ts';
import { FORMAT, tableKeys, type AnyTables } from './format.ts';

const ROWS_A_PART = 500;

async function* partsOf(queries: Queries, table: string, keys: string[]): AsyncGenerator<object[]> {
  if (table === 'category') {
    const tree = await loadCategoryTree(queries);
    const depthOf = ({ id }: { id: number }) => withAncestors([id], tree).length;
    yield (await queries.selectFrom(table).selectAll().orderBy('id').execute()).toSorted(
      (a, b) => depthOf(a) - depthOf(b),
    );
    return;
  }
  const all = keys.reduce(
    (query, key) => query.orderBy(sql.ref(key)),
    queries.withTables<AnyTables>().selectFrom(table).selectAll().limit(ROWS_A_PART),
  );
  const columns = sql.join(keys.map((key) => sql.ref(key)));
  let rows: AnyTables[string][] = await all.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    const values = sql.join(keys.map((key) => last[key]));
    rows = await all.where(sql<boolean>`(${columns}) > (${values})`).execute();
  }
}

/** Returns the images that the snapshot has and the file store has not. */
async function writeArchive({ database, files }: Installation, file: string): Promise<string[]> {
  const archive = pack();
  const lost: string[] = [];
  const add = (name: string, content: Buffer | string) =>
    new Promise<void>(
      (resolve, reject) =>
        void archive.entry({ name }, content, (error) => (error ? reject(error) : resolve())),
    );

  async function fill(queries: Queries): Promise<void> {
    await add(
      'manifest.json',
      JSON.stringify({
        format: FORMAT,
        version,
        schemaVersion: await schemaVersion(queries),
        createdAt: new Date().toISOString(),
      }),
    );
    for (const { fileName } of await queries.selectFrom('image').select('fileName').execute()) {
      for (const key of [imageKey(fileName, 'large'), imageKey(fileName, 'thumbnail')]) {
        const content = await files.find(key);
        if (content) await add(`files/${key}`, content);
        else lost.push(fileName);
      }
    }
    // A database that has not been upgraded yet lacks the newer ones.
    const existing = new Set((await queries.introspection.getTables()).map(({ name }) => name));
    for (const [table, keys] of Object.entries(tableKeys).filter(([name]) => existing.has(name))) {
      let number = 0;
      if (keys)
        for await (const rows of partsOf(queries, table, keys))
          await add(`tables/${table}/${(number += 1)}.json`, JSON.stringify(rows));
    }
    await add('end.json', '{}');
    archive.finalize();
  }

  // It holds password hashes and the key that signs tokens.
  const written = pipeline(
    archive,
    createGzip({ level: 3 }),
    createWriteStream(file, { mode: 0o600, flush: true }),
  );
  await database.read((queries) => Promise.all([written, fill(queries)])).finally(() => archive.destroy());
  return [...new Set(lost)];
}

/** The database as it was at one moment, with the images of that moment. Returns those whose files were lost before it began. */
export async function writeBackup(installation: Installation, file: string): Promise<string[]> {
  const partial = `${file}.partial`;
  try {
    for (;;) {
      const lost = await writeArchive(installation, partial);
      const remain = await installation.database.read((queries) =>
        Promise.all(lost.map((fileName) => imageExists(queries, fileName))),
      );
      // An image that was deleted under its hands calls for a newer moment.
      if (remain.includes(false)) continue;
      await rename(partial, file);
      return lost;
    }
  } finally {
    await rm(partial, { force: true });
  }
}
