import assert from 'node:assert/strict';
import { test } from 'node:test';
import { undoChangeSet } from '@varia/core/contract/history.ts';
import { applyImport, undoImport } from '@varia/core/contract/imports.ts';
import { tags } from '@varia/core/contract/lookups.ts';
import { editProducts, listProducts } from '@varia/core/contract/products.ts';
import { createApiClient } from '@varia/core/platform/api/client.ts';
import { addStaff, csv, dump, PASSWORD } from '../testing/installation.ts';
import { assertRefused } from '../testing/refusal.ts';
import { openShop } from '../testing/shop.ts';
import { previewed } from '../testing/spreadsheets.ts';
import { startServer } from '../testing/test-server.ts';

const sender =
  ({ origin, token }) =>
  async (key, path, body) => {
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      'idempotency-key': key,
    };
    const response = await fetch(`${origin}/api${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  };

test('the same key and body give the first answer again, on any server, and only to that caller', async (t) => {
  const first = await startServer(t);
  const second = await startServer(t, { folder: first.folder });
  const answers = await Promise.all(
    [first, second, first, second].map((server) =>
      sender(server)('k', '/products', { code: 'A', name: 'A' }),
    ),
  );
  assert.equal(answers[0].status, 200);
  assert.deepEqual(answers, Array(4).fill(answers[0]));
  assert.deepEqual(await sender(second)('k', '/products', { name: 'A', code: 'A' }), answers[0]);
  for (const [path, body] of [
    ['/products', { code: 'B', name: 'B' }],
    ['/tags', { name: 'A' }],
  ])
    assert.equal((await sender(second)('k', path, body)).status, 422);

  await addStaff(first.database, 'staff');
  const { jwtToken: token } = await first.logIn('staff');
  assert.equal(
    (await sender({ ...first, token })('k', '/products', { code: 'C', name: 'C' })).body.code,
    'C',
  );
  assert.equal((await first.call(listProducts)).total, 2);
});

test('a refusal uses no key up, and a key is forgotten after a day', async (t) => {
  const server = await startServer(t);
  const send = sender(server);
  assert.equal((await send('k', '/bundles', { name: 'No parts' })).status, 400);
  assert.equal((await send('k', '/tags', { name: 'Oak' })).status, 200);
  const yesterday = new Date(Date.now() - 24.1 * 3_600_000).toISOString();
  await server.database.write((queries) =>
    queries.updateTable('keptAnswer').set({ at: yesterday }).execute(),
  );
  assert.equal((await send('k', '/tags', { name: 'Ash' })).body.name, 'Ash');
});

test('no token is kept, and another password is another body', async (t) => {
  const server = await startServer(t);
  const send = sender(server);
  assert.equal((await send('in', '/login', { username: 'admin', password: PASSWORD })).body.success, true);
  assert.deepEqual((await dump(server.database)).keptAnswer, []);
  const statusOf = async (password) => (await send('k', '/users', { username: 'new', password })).status;
  assert.deepEqual(
    [await statusOf(PASSWORD), await statusOf(PASSWORD), await statusOf(`${PASSWORD}!`)],
    [200, 200, 422],
  );
});

test('after a lost answer the client’s next try does nothing twice: a save, an import or an undo', async (t) => {
  const shop = await openShop(t);
  const { call } = createApiClient({ origin: shop.origin, getToken: () => shop.token });
  const transport = (url, init) => fetch(url, init).then(() => Promise.reject(new Error('Lost')));
  async function twice(endpoint, input) {
    await assertRefused(call(endpoint, input, { transport }), /^0 unreachable/);
    return call(endpoint, input);
  }
  const { id, preview } = await previewed(shop, csv('SKU,Product name,Price', 'A,Stool,100'));
  const imported = await twice(applyImport, { id, fileName: 'a.csv', fingerprint: preview.fingerprint });
  assert.equal(imported.products.created, 1);
  const raise = { products: [1], action: { kind: 'pricePercent', percent: 10 } };
  const { changeSetId } = await twice(editProducts, raise);
  assert.deepEqual(await shop.lines(), ['A | Stool | 110.00']);
  assert.equal((await twice(undoChangeSet, { id: changeSetId })).undone, 1);
  assert.equal((await twice(undoImport, { id: imported.importId })).undone, 1);

  // Once it has been answered, the same request is meant anew.
  await twice(tags.create, { name: 'Oak' });
  await assertRefused(call(tags.create, { name: 'Oak' }), /^409 duplicate/);
});
