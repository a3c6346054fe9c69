import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listProducts } from '@varia/core/contract/products.ts';
import { logout } from '@varia/core/contract/session.ts';
import { decodeJwt, UnsecuredJWT } from 'jose';
import { addStaff, dump, PASSWORD } from '../../testing/installation.ts';
import { startServer } from '../../testing/test-server.ts';

test('a login answers with the four fields, and a token for 660 minutes', async (t) => {
  const { logIn } = await startServer(t);
  const answer = await logIn('  ＡDMIN ');
  assert.deepEqual(Object.keys(answer), ['success', 'jwtToken', 'userInfo', 'message']);
  assert.deepEqual([answer.success, answer.userInfo.role, answer.userInfo.fromErp], [true, 'ADMIN', false]);
  const { iat, exp } = decodeJwt(answer.jwtToken);
  assert.equal(exp - iat, 660 * 60);
});

test('a wrong password and an unknown user get the same answer', async (t) => {
  const { logIn } = await startServer(t);
  const refusal = {
    success: false,
    jwtToken: null,
    userInfo: null,
    message: 'The username or password is wrong.',
  };
  assert.deepEqual(await logIn('admin', 'wrong'), refusal);
  assert.deepEqual(await logIn('nobody'), refusal);
  await assert.rejects(logIn(' ', ''), (error) => {
    assert.deepEqual(error.body.fields, { username: 'Field is required', password: 'Field is required' });
    return error.status === 400;
  });
});

test('the role follows from the name', async (t) => {
  const { database, logIn } = await startServer(t, { environment: { VARIA_ADMIN_NAMES: 'Chief, deputy' } });
  await addStaff(database, 'admin');
  assert.equal((await logIn('chief')).userInfo.role, 'ADMIN');
  assert.equal((await logIn('admin')).userInfo.role, 'USER');
});

test('the server refuses to start if an ordinary account holds an admin name', async (t) => {
  const { database, folder } = await startServer(t);
  await addStaff(database, 'Sales');
  await assert.rejects(
    startServer(t, { folder, environment: { VARIA_ADMIN_NAMES: 'admin,sales' } }),
    /VARIA_ADMIN_NAMES.*"Sales"/,
  );
});

test('a password is kept as an argon2 hash, and in no change record', async (t) => {
  const { database, logIn } = await startServer(t);
  await logIn(PASSWORD, 'typed in the wrong field');
  const tables = await dump(database);
  assert.match(tables.account[0].passwordHash, /^\$argon2id\$/);
  assert.doesNotMatch(JSON.stringify(tables), new RegExp(PASSWORD));
  assert.doesNotMatch(JSON.stringify(tables.changeRecord), /argon2/);
});

test('logout revokes that token on every server, and no other token', async (t) => {
  const first = await startServer(t);
  const second = await startServer(t, { folder: first.folder });
  await second.callWith(first.token)(listProducts);
  await first.call(logout);
  await assert.rejects(second.callWith(first.token)(listProducts), { status: 401 });
  assert.equal((await second.call(listProducts)).total, 0);
});

test('a token that is unsigned, altered, expired or another installation’s is refused', async (t) => {
  const { token, callWith } = await startServer(t);
  const other = await startServer(t);
  const [header, , signature] = token.split('.');
  const longer = Buffer.from(JSON.stringify({ ...decodeJwt(token), exp: 9e9 })).toString('base64url');
  for (const bad of [
    new UnsecuredJWT(decodeJwt(token)).encode(),
    `${header}.${longer}.${signature}`,
    other.token,
    'x',
  ]) {
    await assert.rejects(callWith(bad)(listProducts), { status: 401 });
  }
  const secretOf = async (server) =>
    (await dump(server.database)).setting.find(({ name }) => name === 'tokenSecret').value;
  assert.notEqual(await secretOf(other), await secretOf(await startServer(t)));

  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + 661 * 60_000 });
  await assert.rejects(callWith(token)(listProducts), { status: 401 });
});

test('ten failures, even at once, stop that user’s logins from that address for 15 minutes', async (t) => {
  const { database, logIn } = await startServer(t);
  await addStaff(database, 'sales');
  const outcomes = await Promise.allSettled(Array.from({ length: 14 }, () => logIn('admin', 'wrong')));
  assert.equal(outcomes.filter(({ status }) => status === 'fulfilled').length, 10);
  await assert.rejects(logIn('Admin'), {
    status: 429,
    message: 'Too many failed logins. Try again in 15 minutes.',
  });
  assert.equal((await logIn('sales')).success, true);

  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + 15 * 60_000 });
  assert.equal((await logIn('admin')).success, true);
});

test('a login that succeeds forgives the failures before it', async (t) => {
  const { logIn } = await startServer(t);
  for (let round = 0; round < 2; round += 1) {
    await Promise.all(Array.from({ length: 9 }, () => logIn('admin', 'wrong')));
    assert.equal((await logIn('admin')).success, true);
  }
});

test('an address that fails a hundred times, under any names, is stopped', async (t) => {
  const { logIn } = await startServer(t);
  await Promise.all(Array.from({ length: 100 }, (_, index) => logIn(`user${index}`)));
  await assert.rejects(logIn('one more'), { status: 429 });
});
