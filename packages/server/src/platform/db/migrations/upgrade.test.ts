import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { listLog } from '@varia/core/contract/administration.ts';
import { listImports, undoImport } from '@varia/core/contract/imports.ts';
import { currencies } from '@varia/core/contract/lookups.ts';
import { getRevision } from '@varia/core/contract/orders.ts';
import { packingLists } from '@varia/core/contract/packing-lists.ts';
import { getAgreedPriceHistory } from '@varia/core/contract/prices.ts';
import { listVariations } from '@varia/core/contract/products.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { commandIn } from '../../../testing/command.ts';
import { openOrderDesk } from '../../../testing/order-desk.ts';
import { startServer } from '../../../testing/test-server.ts';
import { completeSnapshots } from './0024-whole-snapshots.ts';

test('what release 2 stored gets its price sources, row ids and codes, and its upsert can still be undone', async (t) => {
  const varia = await commandIn();
  const backup = new URL('../../../administration/backup/fixtures/schema-21-traded.backup', import.meta.url);
  assert.equal(varia.run('restore', fileURLToPath(backup)).stderr, '');
  const { call } = await startServer(t, { folder: varia.data });

  const order = await call(orders.get, { id: 1 });
  assert.deepEqual([order.lines[0].priceSource, order.charges[0].id], ['given', 'r1']);
  const sourceIn = async (number) => (await call(getRevision, { id: 1, number })).order.lines[0].priceSource;
  assert.deepEqual([await sourceIn(1), await sourceIn(2)], ['catalogue', 'given']);
  const [dong] = (await call(currencies.list, { q: 'VND' })).items;
  assert.deepEqual([dong.rate, dong.perBase], [null, '26320']);

  const { items } = await call(listLog, { pageSize: 200 });
  const actions = items.map(({ action, fileName }) => [action, fileName].join(' ').trim());
  for (const action of ['firstStart', 'setUp', 'newApiKey', 'import test.csv'])
    assert.ok(actions.includes(action), action);
  assert.deepEqual(
    (await call(listImports)).items.map(({ fileName }) => fileName),
    ['test.csv', 'test.csv'],
  );
  await call(undoImport, { id: items.find(({ action }) => action === 'upsert').id });
  assert.equal((await call(listVariations, { sku: 'CH-OAK' })).items[0].barcode, '4001');
});

test('what release 1 left out of its documents is filled in once', async (t) => {
  const desk = await openOrderDesk(t);
  const { call, database, customer } = desk;
  const order = await desk.order(['2 CHAIR', '1 SET']);
  const list = await desk.pack(order, '2 CHAIR');
  const [chair, set] = order.lines;
  const price = (sku, amount) => ({ sku, price: amount, currency: 'USD' });
  const logged = (...agreedPrices) => JSON.stringify({ agreedPrices });
  await database.write(async (queries) => {
    const lines = [
      { ...chair, packing: { ...chair.packing, piecesPerCarton: 0 } },
      { ...set, parts: set.parts.map((part) => ({ ...part, worth: undefined })) },
    ];
    await queries
      .updateTable('savedOrder')
      .set({ lines: JSON.stringify(lines) })
      .execute();
    await queries
      .updateTable('packingList')
      .set({ lines: JSON.stringify([{ ...list.lines[0], origin: undefined }]) })
      .execute();
    await queries.updateTable('product').set({ countryOfOrigin: 'Vietnam' }).execute();
    await queries
      .updateTable('changeRecord')
      .set({
        before: logged(price('A', '5.00'), price('B', '6')),
        after: logged(price('A', '5'), price('B', '7')),
      })
      .where('entity', '=', 'customer')
      .execute();
    await completeSnapshots(queries);
  });

  assert.deepEqual((await call(orders.get, { id: order.id })).lines, [{ ...chair, packing: null }, set]);
  assert.equal((await call(packingLists.get, { id: list.id })).lines[0].origin, 'Vietnam');
  const [{ removed, added }] = (await call(getAgreedPriceHistory, { id: customer.id })).items;
  assert.deepEqual([removed, added], [[price('B', '6')], [price('B', '7')]]);
});
