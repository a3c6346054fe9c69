import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { listLog } from '@varia/core/contract/administration.ts';
import { listImports, undoImport } from '@varia/core/contract/imports.ts';
import { currencies } from '@varia/core/contract/lookups.ts';
import { getRevision } from '@varia/core/contract/orders.ts';
import { listVariations } from '@varia/core/contract/products.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { commandIn } from '../../../testing/command.ts';
import { dump } from '../../../testing/installation.ts';
import { locationOf, newFolder } from '../../../testing/places.ts';
import { startServer } from '../../../testing/test-server.ts';
import { attach } from '../../installation/installation.ts';
import { completeSnapshots } from './0024-whole-snapshots.ts';
import { migrate, migrateTo } from './migrate.ts';
import { packingLists } from '@varia/core/contract/packing-lists.ts';
import { getSales } from '@varia/core/contract/sales.ts';
import { listChanges } from '@varia/core/contract/system.ts';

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

test('earlier orders and packing lists are in Sales, are found, and keep their history', async (t) => {
  const varia = await commandIn();
  const backup = new URL('../../../administration/backup/fixtures/schema-10.backup', import.meta.url);
  assert.equal(varia.run('restore', fileURLToPath(backup)).stderr, '');
  const { call } = await startServer(t, { folder: varia.data });
  const { date, lines } = await call(orders.get, { id: 1 });
  assert.equal((await call(getSales, { from: date, to: date })).total.amount, '320.00');
  assert.equal((await call(packingLists.list, { q: 'PL-00001' })).total, 1);
  const { items } = await call(listChanges, { entity: 'savedOrder' });
  assert.equal(items.at(-1).after.lines[0].sku, lines[0].sku);
});

test('what release 1 left out of its documents is filled in once', async (t) => {
  const { database } = await attach(await locationOf(newFolder()));
  t.after(() => database.close());
  const price = (sku, amount) => ({ sku, price: amount, currency: 'USD' });
  const logged = (...agreedPrices) => JSON.stringify({ agreedPrices });
  const named = (name) => ({ id: 1, name, nameKey: name, searchText: name, status: 'active', version: 1 });
  const texts = (...names) => Object.fromEntries(names.map((name) => [name, '']));
  const rows = await database.write(async (queries) => {
    await migrateTo(queries, database.dialect, 23);
    const add = (table, row) => queries.insertInto(table).values(row).execute();
    const times = { version: 1, createdAt: '', updatedAt: '', status: 'active' };
    await add('product', {
      ...times,
      ...texts('code', 'codeKey', 'name', 'description'),
      id: 1,
      isExclusive: 0,
      unitId: 1,
      countryOfOrigin: 'Vietnam',
    });
    await add('variation', {
      ...times,
      ...texts('sku', 'skuKey', 'searchText', 'valueIds'),
      id: 'a',
      productId: 1,
      position: 0,
      price: 5e6,
      currency: 'USD',
      costCurrency: 'USD',
    });
    await add('customer', { ...named('Acme'), code: 'A', codeKey: 'a', address: '', pricePercent: '0' });
    const lines = [
      { id: 'a', packing: { piecesPerCarton: 0 } },
      { id: 'set', parts: [{ id: 'a' }] },
    ];
    await add('savedOrder', {
      ...named('OR'),
      ...texts('date', 'reference', 'notes', 'terms', 'summary'),
      customerId: 1,
      lines: JSON.stringify(lines),
    });
    await add('packingList', {
      ...named('PL'),
      ...texts(
        'date',
        'invoiceNumber',
        'shipper',
        'consignee',
        'notifyParty',
        'portOfLoading',
        'portOfDischarge',
        'shippingMarks',
        'containers',
        'summary',
      ),
      terms: '{"currencies":[]}',
      lines: '[{"variationId":"a"}]',
    });
    await add('changeSet', { id: 1, at: '', actor: '', action: 'edit', canUndo: 0 });
    await add('changeRecord', {
      ...texts('label', 'searchText'),
      id: 1,
      changeSetId: 1,
      entity: 'customer',
      entityId: '1',
      before: logged(price('A', '5.00'), price('B', '6')),
      after: logged(price('A', '5'), price('B', '7')),
    });
    await completeSnapshots(queries);
    return Promise.all(
      ['savedOrder', 'packingList', 'changeRecord'].map((table) =>
        queries.selectFrom(table).selectAll().executeTakeFirst(),
      ),
    );
  });

  const [order, list, change] = rows;
  assert.deepEqual(JSON.parse(order.lines), [
    { id: 'a', packing: null },
    { id: 'set', parts: [{ id: 'a', worth: 5 }] },
  ]);
  assert.equal(JSON.parse(list.lines)[0].origin, 'Vietnam');
  assert.deepEqual([change.before, change.after], [logged(price('B', '6')), logged(price('B', '7'))]);
});

test('keys and accounts keep what they could do, and a remembered encoding is still known', async (t) => {
  const { database } = await attach(await locationOf(newFolder()));
  t.after(() => database.close());
  const times = { createdAt: '2026-01-01T00:00:00.000Z' };
  const key = (id, access) => ({
    ...times,
    id,
    access,
    name: access,
    nameKey: access,
    hash: access,
    createdBy: 'admin',
  });
  const account = (id, status, passwordHash, seesCosts = 1) => ({
    ...times,
    id,
    username: id,
    usernameKey: id,
    name: id,
    status,
    passwordHash,
    seesCosts,
    mayBeAdmin: 0,
    fromErp: 0,
    version: 1,
    updatedAt: times.createdAt,
  });
  await database.write(async (queries) => {
    await migrateTo(queries, database.dialect, 21);
    await queries
      .insertInto('apiKey')
      .values([key(1, 'read'), key(2, 'write')])
      .execute();
    await queries
      .insertInto('account')
      .values([
        account('1 staff', 'active', 'hash'),
        account('2 waiting', 'pending', 'hash'),
        account('3 from the ERP', 'active', null),
        account('4 from the ERP, with chosen ones', 'active', null, 0),
      ])
      .execute();
    const choices = JSON.stringify({ 0: { encoding: 'gbk', currency: 'CNY' }, 4: { encoding: 'gbk' } });
    await queries.insertInto('importLayout').values({ signature: 'a', targets: '{}', choices }).execute();
  });
  await migrate(database);

  const rows = await dump(database);
  const flags = ({ seesCosts, editsPrices, editsCatalogue }) => `${seesCosts}${editsPrices}${editsCatalogue}`;
  assert.deepEqual(
    rows.apiKey.map((each) => [flags(each), each.isPaused]),
    [
      ['100', 0],
      ['111', 0],
    ],
  );
  assert.deepEqual(rows.account.map(flags), ['111', '000', '000', '011']);
  assert.deepEqual(rows.fileEncoding, [{ signature: 'a', encoding: 'gbk', letters: '' }]);
  assert.deepEqual(JSON.parse(rows.importLayout[0].choices), { 0: { currency: 'CNY' }, 4: {} });
});
