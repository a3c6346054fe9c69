import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listLog, listLoggedRecords } from '@varia/core/contract/administration.ts';
import { suppliers, tags } from '@varia/core/contract/lookups.ts';
import { createEmbedToken, logout } from '@varia/core/contract/session.ts';
import { listChanges } from '@varia/core/contract/system.ts';
import { addStaff, HEADER, importLines } from '../../testing/installation.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { startServer } from '../../testing/test-server.ts';

const { call, callWith, logIn, database } = await startServer(test, {
  environment: { VARIA_ERP_KEY: 'key' },
});
await addStaff(database, 'Zoë');
await logIn('zoë', 'a guess');
await logIn('my secret', 'a guess');
const asZoe = callWith((await logIn('zoë')).jwtToken);
const tag = await asZoe(tags.create, { name: 'Summer' });
await asZoe(tags.update, { ...tag, name: 'Winter' });
await call(suppliers.create, { name: 'Winter Woods' });
await asZoe(tags.remove, tag);
await asZoe(logout);
await callWith('key')(createEmbedToken, { username: 'buyer' });
await importLines(
  database,
  HEADER,
  ...['A', 'B', 'C'].map((code) => `${code},Stool ${code},,,,,ST-${code},5`),
);

const found = async (input) =>
  (await call(listLog, input)).items.map(({ actor, action }) => `${actor} ${action}`);

test('the log has each sign-in with its address, and never a name that is no user’s', async () => {
  assert.deepEqual(await found({ kind: 'signIns' }), [
    'buyer singleSignOn',
    'Zoë logout',
    'Zoë login',
    'visitor failedLogin',
    'Zoë failedLogin',
    'admin login',
  ]);
  assert.deepEqual(await found({ q: '127.0.0.1' }), await found({ kind: 'signIns' }));
  assert.deepEqual(await found({ q: 'secret' }), []);
  assert.equal((await call(listChanges, { q: '127.0.0.1' })).total, 0);
});

test('a search takes who, what and which record together', async () => {
  assert.deepEqual(await found({ q: 'winter' }), ['Zoë delete', 'admin create', 'Zoë edit']);
  assert.deepEqual(await found({ q: 'ZOE winter' }), ['Zoë delete', 'Zoë edit']);
  assert.deepEqual(await found({ q: 'supplier' }), ['admin create']);
  assert.deepEqual(await found({ q: 'failed zoe' }), ['Zoë failedLogin']);
  assert.deepEqual(await found({ q: 'zoe', kind: 'changes' }), [
    'Zoë delete',
    'Zoë edit',
    'Zoë create',
    'test setUp',
  ]);
  assert.deepEqual(await found({ q: '%' }), []);
});

test('a write of many records is one entry, which opens field by field', async () => {
  const [entry] = (await call(listLog)).items;
  assert.deepEqual([entry.recordCount, entry.firstRecords.length], [6, 3]);
  assert.deepEqual(
    (await call(listLoggedRecords, { id: entry.id, q: 'st-b' })).items.map(({ label }) => label).at(-1),
    'ST-B',
  );

  const [edit] = (await call(listLog, { q: 'edit' })).items;
  const [{ entity, event, fields }] = (await call(listLoggedRecords, { id: edit.id })).items;
  assert.deepEqual(
    [entity, event, fields],
    ['tag', 'changed', [{ field: 'name', fieldLabel: 'Name', before: 'Summer', after: 'Winter' }]],
  );
  await assertRefused(call(listLoggedRecords, { id: 9999 }), /^404/);
});
