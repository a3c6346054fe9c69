import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEmbedToken, logout } from '@varia/core/contract/session.ts';
import { getPickerContext, listVariationLists, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { addStaff, dump } from '../../testing/installation.ts';
import { startServer } from '../../testing/test-server.ts';
import { addTrade } from '../../testing/trade.ts';

const KEY = 'the-erp-key';
const { database, callWith, logIn, call } = await startServer(test, { environment: { VARIA_ERP_KEY: KEY } });
await addTrade(database);
const trade = (input) => callWith(KEY)(createEmbedToken, input);
const as = async (input) => callWith((await trade(input)).token);
const refusal = (status, code) => (error) => {
  assert.deepEqual([error.status, error.body.code], [status, code]);
  return true;
};

test('the user is created once, flagged as the ERP’s, and has no password', async () => {
  const [first, second] = await Promise.all(
    ['Mai', ' MAI '].map(async (username) => (await as({ username }))(getPickerContext)),
  );
  assert.deepEqual(second.user, first.user);
  assert.deepEqual([first.user.role, first.user.fromErp], ['USER', true]);
  assert.equal((await logIn('mai', 'anything at all')).success, false);
});

test('a token lasts 15 minutes, ends on logout, and is stored nowhere', async (t) => {
  const { token, expiresAt } = await trade({ username: 'mai' });
  assert.equal(Math.round((Date.parse(expiresAt) - Date.now()) / 60_000), 15);
  assert.doesNotMatch(JSON.stringify(await dump(database)), new RegExp(`${token}|${KEY}`));

  const ended = await as({ username: 'mai' });
  await ended(logout);
  await assert.rejects(ended(getPickerContext), refusal(401, 'unauthorized'));
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse(expiresAt) + 1000 });
  await assert.rejects(callWith(token)(getPickerContext), refusal(401, 'unauthorized'));
});

test('no token for an admin name, an account from elsewhere, a disabled user or an unknown customer', async () => {
  await addStaff(database, 'sales');
  for (const username of ['admin', ' ADMINISTRATOR', 'ａｄｍｉｎ'])
    await assert.rejects(trade({ username }), refusal(403, 'admin_name'));
  await assert.rejects(trade({ username: 'Sales' }), refusal(403, 'not_an_erp_user'));
  await assert.rejects(trade({ username: 'new', customer: 'NOBODY' }), refusal(400, 'unknown_reference'));
  assert.ok(!(await dump(database)).account.some(({ username }) => username === 'new'));

  const leaver = await as({ username: 'leaver' });
  await database.write((queries) =>
    queries.updateTable('account').set({ status: 'disabled' }).where('username', '=', 'leaver').execute(),
  );
  await assert.rejects(trade({ username: 'leaver' }), refusal(403, 'user_disabled'));
  await assert.rejects(leaver(getPickerContext), refusal(401, 'unauthorized'));
});

test('a wrong key gets no token, and without a key single sign-on is off', async (t) => {
  await assert.rejects(
    callWith(`${KEY}x`)(createEmbedToken, { username: 'mai' }),
    refusal(401, 'unauthorized'),
  );
  const keyless = await startServer(t);
  await assert.rejects(
    keyless.callWith('undefined')(createEmbedToken, { username: 'mai' }),
    /Single sign-on is off/,
  );
});

test('a token that names a customer is held to them in every read, and sees no cost or draft', async () => {
  const held = await as({ username: 'mai', customer: 'harbour' });
  const teak = (await call(listVariationLists, { q: 'sofa' })).items[0].variationDetailOptions[0];
  const page = await held(listVariationLists, { facets: true });
  const guessed = await held(listVariationLists, { facets: true, value: teak.valueIds, category: [1, 2, 3] });
  const { options } = await held(lookUpOptions, {
    references: [{ id: teak.id }, { sku: 'PLAN' }, { sku: 'CH-OAK' }],
  });

  assert.deepEqual(
    options.map((option) => option?.price),
    [undefined, undefined, '80.00'],
  );
  assert.doesNotMatch(JSON.stringify([page, guessed, options]), /teak|sofa|lounge|plan|61\.25|cost/i);
  for (const endpoint of [getPickerContext, listVariationLists, lookUpOptions])
    await assert.rejects(
      held(endpoint, { customer: 'LINDEN', references: [] }),
      refusal(403, 'other_customer'),
    );
});
