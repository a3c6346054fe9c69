import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tags } from '@varia/core/contract/lookups.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { sql } from 'kysely';
import { dump } from '../../testing/installation.ts';
import { isPostgres, locationOf, newFolder } from '../../testing/places.ts';
import { startServer } from '../../testing/test-server.ts';
import { openInstallation } from '../installation/installation.ts';

/** Holds the write lock from another connection, as an import in another process does. */
async function holdWriteLock(t, folder) {
  const { database } = await openInstallation(await locationOf(folder));
  t.after(() => database.close());
  return new Promise((held) => {
    void database.write(() => new Promise((release) => held(release)));
  });
}

test('a write is durable on a reopened database too', async (t) => {
  const folder = newFolder();
  await (await openInstallation(await locationOf(folder))).database.close();
  const { database } = await openInstallation(await locationOf(folder));
  t.after(() => database.close());
  const asked = isPostgres ? sql`show synchronous_commit` : sql`pragma synchronous`;
  const { rows } = await database.write((queries) => asked.execute(queries));
  assert.deepEqual(rows, [isPostgres ? { synchronous_commit: 'on' } : { synchronous: 2 }]);
});

test('a write that fails leaves nothing', async (t) => {
  const { database } = await startServer(t);
  const before = await dump(database);
  const write = database.write(async (queries) => {
    await queries.insertInto('setting').values({ name: 'half', value: 'done' }).execute();
    throw new Error('halfway');
  });
  await assert.rejects(write, /halfway/);
  assert.deepEqual(await dump(database), before);
});

test('reads go on during a long write, and another write waits its turn', async (t) => {
  const { folder, call } = await startServer(t);
  const release = await holdWriteLock(t, folder);
  const waiting = call(tags.create, { name: 'Oak' });
  assert.equal((await call(listProducts)).total, 0);
  release();
  assert.equal((await waiting).name, 'Oak');
});

test('past its time limit it gets a 503, and can be retried', async (t) => {
  const { folder, call } = await startServer(t, { writeWaitMs: 50 });
  const release = await holdWriteLock(t, folder);
  await assert.rejects(call(tags.create, { name: 'Oak' }), { status: 503, message: /Try again/ });
  release();
  assert.equal((await call(tags.create, { name: 'Oak' })).name, 'Oak');
});

test('a database from a newer version is refused untouched', async (t) => {
  const { database, folder } = await startServer(t);
  await database.write((queries) =>
    queries.updateTable('setting').set({ value: '99' }).where('name', '=', 'schemaVersion').execute(),
  );
  const before = await dump(database);
  await assert.rejects(openInstallation(await locationOf(folder)), /schema version 99, from a newer Varia/);
  assert.deepEqual(await dump(database), before);
});

test('a write that waits behind this server’s own long one gives up too, and then never runs', async (t) => {
  const { database } = await startServer(t, { writeWaitMs: 200 });
  const release = await new Promise((held) => void database.write(() => new Promise((done) => held(done))));
  let hasRun = false;
  await assert.rejects(
    database.write(async () => (hasRun = true)),
    { status: 503 },
  );
  release();
  assert.equal(await database.write(async () => hasRun), false);
});
