import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { sql } from 'kysely';
import { openSqlite } from '../sqlite/open.ts';
import { latestSchema, migrate, migrateTo } from './migrate.ts';

test('an upgrade gives back the room that is free in SQLite’s file', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'varia-test-'));
  const file = join(folder, 'varia.db');
  const database = openSqlite(file, 1000);
  t.after(() => database.close().then(() => rmSync(folder, { recursive: true })));
  await database.write(async (queries) => {
    await migrateTo(queries, database.dialect, latestSchema - 1);
    await sql`create table freed as select zeroblob(10000000)`.execute(queries);
  });
  await database.write((queries) => sql`drop table freed`.execute(queries));
  const bytes = () => statSync(file).size + statSync(`${file}-wal`).size;
  assert.ok(bytes() > 10_000_000);
  await migrate(database);
  assert.ok(bytes() < 2_000_000, String(bytes()));
});
