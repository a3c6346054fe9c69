import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changePassword } from '@varia/core/contract/accounts.ts';
import { listLog } from '@varia/core/contract/administration.ts';
import { customers } from '@varia/core/contract/lookups.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { createEmbedToken, logout } from '@varia/core/contract/session.ts';
import { getPickerContext } from '@varia/core/contract/variation-lists.ts';
import { attach } from '../../platform/installation/installation.ts';
import { addStaff, PASSWORD } from '../../testing/installation.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { startServer } from '../../testing/test-server.ts';

const ERP_KEY = 'the-key-of-the-erp';

/** Holds the database as an import does, from a connection of its own, until the returned function is called. */
async function startLongWrite(t, location) {
  const { database } = await attach(location);
  let release;
  let written;
  await new Promise((started) => {
    written = database.write(() => new Promise((resolve) => ((release = resolve), started())));
  });
  t.after(() => (release(), database.close()));
  return () => (release(), written);
}

test('known users log in and sign on during a long write, and all of it is stored afterwards', async (t) => {
  const server = await startServer(t, { environment: { VARIA_ERP_KEY: ERP_KEY }, writeWaitMs: 300 });
  const other = await startServer(t, { folder: server.folder });
  const { callWith, logIn, call } = server;
  await addStaff(server.database, 'staff');
  await call(customers.create, { name: 'Hotel', code: 'HOTEL' });
  const signOn = (username) => callWith(ERP_KEY)(createEmbedToken, { username, customer: 'HOTEL' });
  await signOn('seller');
  const finish = await startLongWrite(t, server.location);

  const { token } = await signOn('seller');
  const { jwtToken } = await logIn('staff');
  assert.equal((await other.callWith(token)(getPickerContext)).customer.code, 'HOTEL');
  await assertRefused(other.callWith(token)(listProducts), /^403/);
  assert.equal((await other.callWith(jwtToken)(listProducts)).total, 0);
  await assertRefused(signOn('newcomer'), /^503 busy/);
  for (let tries = 0; tries < 10; tries += 1) assert.equal((await logIn('staff', 'wrong')).success, false);
  await assertRefused(logIn('staff'), /^429/);

  await finish();
  const logged = async (q) => (await call(listLog, { kind: 'signIns', q })).total;
  while ((await logged('failed')) < 10);
  assert.deepEqual([await logged('seller'), await logged('staff')], [2, 11]);
  await assertRefused(other.logIn('staff'), /^429/);
  await other.callWith(jwtToken)(logout);
  await assertRefused(callWith(jwtToken)(listProducts), /^401/);
});

test('a token that was given during a long write ends with a new password, like any other', async (t) => {
  const server = await startServer(t);
  await addStaff(server.database, 'staff');
  const finish = await startLongWrite(t, server.location);
  const { jwtToken, userInfo } = await server.logIn('staff');
  await finish();
  await server.call(changePassword, { id: userInfo.id, password: `new ${PASSWORD}` });
  await assertRefused(server.callWith(jwtToken)(listProducts), /^401/);
});

test('a proxy that forwards ports does not defeat the login limit', async (t) => {
  const { origin } = await startServer(t, { environment: { VARIA_TRUSTED_PROXIES: '127.0.0.1,10.0.0.1' } });
  const statusFrom = async (forwarded) => {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': forwarded };
    const body = JSON.stringify({ username: 'admin', password: 'wrong' });
    return (await fetch(`${origin}/api/login`, { method: 'POST', headers, body })).status;
  };
  for (const client of ['203.0.113.7', '[2001:db8::1]']) {
    const statuses = [];
    for (let port = 50_000; port <= 50_010; port += 1)
      statuses.push(await statusFrom(`${client}:${port}, 10.0.0.1:${port}`));
    assert.deepEqual(statuses, [...Array(10).fill(200), 429]);
  }
});
