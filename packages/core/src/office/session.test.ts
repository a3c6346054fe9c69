import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { memoryStore } from '../testing/samples.ts';
import { guard } from './guard.ts';
import {
  endSession,
  expireSession,
  hasExpiredSession,
  noSession,
  restoreSession,
  startSession,
  withLinks,
} from './session.ts';

const user = (id, role = 'USER') => ({ id, username: id, name: id, role, fromErp: false });
const stored = (store, key) => store.read(key, v.unknown());

test('login stores the token for 660 minutes, the role, the user and the encoded id', () => {
  const store = memoryStore();
  const session = startSession(store, 'jwt', user('42'), 1000);
  assert.deepEqual(stored(store, 'token'), { value: 'jwt', expiry: 39_601_000 });
  assert.equal(stored(store, 'userRole'), 'USER');
  assert.deepEqual(stored(store, 'userInfo'), user('42'));
  assert.equal(stored(store, 'XT'), 'NDI=');
  assert.equal(session.xt, 'NDI=');
});

test('a session is restored, links included, until the moment that it expires', () => {
  const store = memoryStore();
  const links = [{ label: 'Products', icon: 'armchair', href: '/product/list' }];
  const session = withLinks(store, startSession(store, 'jwt', user('42'), 0), links);
  assert.deepEqual(restoreSession(store, 39_599_999), session);
  assert.equal(restoreSession(store, 39_600_000), noSession);
  assert.equal(stored(store, 'token'), null);
});

test('expiry keeps the lists for the same user, and another user’s login clears them', () => {
  const store = memoryStore();
  startSession(store, 'jwt', user('42'), 0);
  store.write('pakd', ['line']);
  expireSession(store);
  assert.ok(hasExpiredSession(store));
  startSession(store, 'jwt', user('42'), 0);
  assert.deepEqual(stored(store, 'pakd'), ['line']);
  expireSession(store);
  startSession(store, 'jwt', user('43'), 0);
  assert.equal(stored(store, 'pakd'), null);
});

test('logout clears everything', () => {
  const store = memoryStore();
  startSession(store, 'jwt', user('42'), 0);
  store.write('anything', 1);
  assert.equal(endSession(store), noSession);
  for (const key of ['token', 'userRole', 'userInfo', 'XT', 'anything'])
    assert.equal(stored(store, key), null);
  assert.ok(!hasExpiredSession(store));
});

test('the guard', () => {
  const [staff, admin] = ['USER', 'ADMIN'].map((role) =>
    startSession(memoryStore(), 'jwt', user('1', role), 0),
  );
  const verdicts = {
    '/': 'login allow allow',
    '/loginPage': 'allow allow allow',
    '/LOGINPAGE/?x=1': 'allow allow allow',
    '/loginPage/more': 'login allow allow',
    '/register': 'allow allow allow',
    '/any/Registered': 'allow allow allow',
    '/product/list?q=register': 'login allow allow',
    '/product/list?q=/admin': 'login allow allow',
    '/admin': 'login logout allow',
    '/product/Administer': 'login logout allow',
    '/%41dmin/user/all': 'login logout allow',
    '/%/%61dmin': 'login logout allow',
    '/admin/register': 'logout logout allow',
  };
  for (const [path, expected] of Object.entries(verdicts)) {
    assert.equal([noSession, staff, admin].map((session) => guard(path, session)).join(' '), expected, path);
  }
});
