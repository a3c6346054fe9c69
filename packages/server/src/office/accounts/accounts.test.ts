import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  changePassword,
  createUser,
  getRegistration,
  listUsers,
  register,
  rejectUser,
  updateUser,
} from '@varia/core/contract/accounts.ts';
import { listLog } from '@varia/core/contract/administration.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { createEmbedToken } from '@varia/core/contract/session.ts';
import { listChanges } from '@varia/core/contract/system.ts';
import { getPickerContext } from '@varia/core/contract/variation-lists.ts';
import { readSettings } from '../../platform/installation/settings.ts';
import { PASSWORD } from '../../testing/installation.ts';
import { assertRefused, refusalOf } from '../../testing/refusal.ts';
import { startServer } from '../../testing/test-server.ts';
import { closeSessionsOf } from './sessions.ts';

const NEW = 'another long one';

async function open(t, environment) {
  const server = await startServer(t, { environment: { VARIA_ERP_KEY: 'key', ...environment } });
  const { call, callWith, logIn } = server;
  const find = async (q) => (await call(listUsers, { q })).items[0];
  return {
    ...server,
    find,
    apply: (username, password = PASSWORD) => callWith(null)(register, { username, password }),
    add: (username) => call(createUser, { username, password: PASSWORD }),
    change: async (q, fields) => call(updateUser, { ...(await find(q)), status: undefined, ...fields }),
    as: async (username) => callWith((await logIn(username)).jwtToken),
    signOn: async (username) => callWith((await callWith('key')(createEmbedToken, { username })).token),
  };
}

test('a registration waits for approval, and only who knows its password is told so', async (t) => {
  const { apply, logIn, call, change, find } = await open(t);
  await apply('  Zoë ');
  assert.match((await logIn('zoë')).message, /waiting for an admin’s approval/);
  assert.equal((await logIn('zoë', 'a guess')).message, (await logIn('nobody')).message);
  assert.deepEqual(
    (await call(listUsers)).items.map(({ username, status }) => `${username} ${status}`),
    ['Zoë pending', 'admin active'],
  );
  assert.equal((await change('zoe', { status: 'active' })).lastLoginAt, null);
  assert.equal((await logIn('zoë')).userInfo.role, 'USER');
  assert.match((await find('zoe')).lastLoginAt, /^\d{4}-/);
  await assertRefused(call(rejectUser, await find('zoe')), /^409 in_use/);
});

test('it cannot have a taken name, an admin name or a short password, and rejecting frees the name', async (t) => {
  const { apply, call, find } = await open(t);
  await apply('sales');
  for (const name of ['SALES', 'ERP', ' Administrator', 'ａｄｍｉｎ'])
    await assertRefused(apply(name), /^409 duplicate/);
  assert.deepEqual((await refusalOf(apply('admin\u3164', '🔑🔑🔑🔑🔑'))).fields, {
    username: 'Leave out invisible characters',
    password: 'Use at least 10 characters',
  });
  await call(rejectUser, await find('sales'));
  assert.equal((await apply('sales')).success, true);
});

test('registration is limited by address, refusals included, and can be switched off', async (t) => {
  const { apply } = await open(t);
  for (let count = 0; count < 20; count += 1) await assertRefused(apply('admin'), /^409/);
  await assertRefused(apply('sales'), /^429 too_many_registrations/);

  const off = await open(t, { VARIA_REGISTRATION: 'Off' });
  assert.deepEqual(await off.call(getRegistration), { isOpen: false });
  await assertRefused(off.apply('sales'), /^403 registration_off/);
  assert.throws(() => readSettings({ VARIA_REGISTRATION: 'no' }), /on or off/);
});

test('single sign-on replaces a registration of that name, and serves an account once it is marked', async (t) => {
  const { apply, add, signOn, logIn, change } = await open(t);
  await apply('buyer');
  assert.equal((await (await signOn('buyer'))(getPickerContext)).user.fromErp, true);
  assert.equal((await logIn('buyer')).success, false);

  await add('sales');
  await assertRefused(signOn('sales'), /^403 not_an_erp_user/);
  await change('sales', { fromErp: true });
  const asSales = await signOn('sales');
  await change('sales', { fromErp: false });
  await assertRefused(asSales(getPickerContext), /^401/);
  await assertRefused(change('admin', { fromErp: true }), /never serves an admin/);
});

test('disabling ends the sessions for good, and the last admin cannot be disabled', async (t) => {
  const { add, as, change, logIn } = await open(t);
  await assertRefused(change('admin', { status: 'disabled' }), /^409 last_admin/);
  await add('sales');
  const asSales = await as('sales');
  await change('sales', { status: 'disabled' });
  assert.match((await logIn('sales')).message, /disabled/);
  await assertRefused(change('sales', { status: 'active', version: 1 }), /^409 stale/);
  await change('sales', { status: 'active' });
  await assertRefused(asSales(listProducts), /^401/);
  const { items } = await (await as('admin'))(listLog, { kind: 'changes', pageSize: 2 });
  assert.deepEqual(
    items.map(({ action }) => action),
    ['enabled', 'disabled'],
  );

  const second = await add('Administrator');
  const asSecond = await as('administrator');
  await asSecond(updateUser, { id: (await logIn('admin')).userInfo.id, version: 1, status: 'disabled' });
  await assertRefused(asSecond(updateUser, { ...second, status: 'disabled' }), /^409 last_admin/);
});

test('one’s own password needs the current one, and ends the other sessions', async (t) => {
  const { add, as, logIn, find, call } = await open(t);
  const { id } = await add('sales');
  const [here, there] = [await as('sales'), await as('sales')];
  for (const currentPassword of [undefined, 'a guess'])
    assert.deepEqual(
      Object.keys((await refusalOf(here(changePassword, { id, currentPassword, password: NEW }))).fields),
      ['currentPassword'],
    );
  await assertRefused(
    here(changePassword, { id: (await find('admin')).id, currentPassword: PASSWORD, password: NEW }),
    /^403/,
  );

  await here(changePassword, { id, currentPassword: PASSWORD, password: NEW });
  await here(listProducts);
  await assertRefused(there(listProducts), /^401/);
  assert.deepEqual([(await logIn('sales')).success, (await logIn('sales', NEW)).success], [false, true]);
  const log = await call(listChanges, { q: 'sales' });
  assert.deepEqual(log.items[0].after, { password: 'changed' });
  assert.doesNotMatch(JSON.stringify([log, await call(listUsers)]), /argon2|long one|battery/);
});

test('a session that ends while the new password is hashed changes nothing', async (t) => {
  const { add, as, logIn, database } = await open(t);
  const { id } = await add('sales');
  const asSales = await as('sales');
  // The first write of the call counts the attempt. The session is gone by the time of the last.
  const write = database.write.bind(database);
  const interrupted = async (work) => {
    await write((queries) => closeSessionsOf(queries, id));
    return write(work);
  };
  t.mock.method(database, 'write', interrupted, { times: 1 });

  await assertRefused(asSales(changePassword, { id, currentPassword: PASSWORD, password: NEW }), /^401/);
  assert.equal((await logIn('sales')).success, true);
});

test('guessing the current password is limited, and an admin’s new password lifts that', async (t) => {
  const { add, as, logIn, call } = await open(t);
  const { id } = await add('sales');
  const asSales = await as('sales');
  const guess = () => asSales(changePassword, { id, currentPassword: 'a guess', password: NEW });
  for (let count = 0; count < 10; count += 1) await assertRefused(guess(), /^400/);
  await assertRefused(guess(), /^429/);
  await call(changePassword, { id, password: NEW });
  await assertRefused(asSales(listProducts), /^401/);
  assert.equal((await logIn('sales', NEW)).success, true);
});

test('failed logins count by the forwarded address only behind a trusted proxy', async (t) => {
  async function statusesAfterFailures(environment) {
    const { origin } = await open(t, environment);
    async function logInFor(address, password) {
      const headers = { 'content-type': 'application/json', 'x-forwarded-for': address };
      const body = JSON.stringify({ username: 'admin', password });
      return (await fetch(`${origin}/api/login`, { method: 'POST', headers, body })).status;
    }
    for (let count = 0; count < 10; count += 1) await logInFor(`192.0.2.${count + 10}, 192.0.2.1`, 'a guess');
    return [await logInFor('192.0.2.1', PASSWORD), await logInFor('192.0.2.2', PASSWORD)];
  }
  assert.deepEqual(await statusesAfterFailures({ VARIA_TRUSTED_PROXIES: '127.0.0.0/8' }), [429, 200]);
  assert.deepEqual(await statusesAfterFailures({}), [429, 429]);
  assert.throws(() => readSettings({ VARIA_TRUSTED_PROXIES: 'proxy.local' }), /not an IP address/);
});
