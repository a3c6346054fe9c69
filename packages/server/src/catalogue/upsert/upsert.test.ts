import { currencies } from '@varia/core/contract/lookups.ts';
import { allPermissions } from '@varia/core/platform/api/permissions.ts';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createApiKey, listApiKeys, revokeApiKey } from '@varia/core/contract/api-keys.ts';
import { getProductHistory, undoChangeSet } from '@varia/core/contract/history.ts';
import { listImports, undoImport } from '@varia/core/contract/imports.ts';
import { listVariations } from '@varia/core/contract/products.ts';
import { upsertVariations } from '@varia/core/contract/sync.ts';
import { csv, HEADER } from '../../testing/installation.ts';
import { openPricedShop } from '../../testing/priced-shop.ts';
import { assertRefused, refusalOf } from '../../testing/refusal.ts';

test('an upsert finds by SKU or ERP id, changes what it names, stands in the log under its key, and can be undone', async (t) => {
  const shop = await openPricedShop(t);
  const { id, key } = await shop.call(createApiKey, {
    name: 'The ERP',
    access: 'write',
    permissions: allPermissions,
  });
  const upsert = (...items) => shop.callWith(key)(upsertVariations, { items });
  await upsert({ sku: 'chair', erpId: 'E-1' });
  const before = await shop.lines();

  const items = [
    { erpId: 'E-1', price: '40', netWeightKg: null },
    { productCode: 'LAMP', name: 'Lamp', sku: 'LAMP-R', options: { Colour: 'Red' }, price: '5' },
    { productCode: 'LAMP', name: 'Lamp', sku: 'LAMP-B', options: { Colour: 'Blue' }, price: '6' },
  ];
  const done = await upsert(...items);
  assert.deepEqual(
    [done.variations, done.items.map(({ sku }) => sku)],
    [{ created: 2, updated: 1, unchanged: 0 }, ['CHAIR', 'LAMP-R', 'LAMP-B']],
  );
  const chair = await shop.variation('CHAIR');
  assert.deepEqual(
    [chair.price, chair.netWeightKg, chair.cost, chair.priceRows.length],
    ['40.00', null, '21.19', 2],
  );
  assert.equal((await upsert(...items)).importId, null);
  assert.match((await shop.call(getProductHistory, { id: chair.productId })).items[0].actor, /The ERP/);

  assert.deepEqual(
    (await shop.call(listImports)).items.filter((run) => run.id === done.importId),
    [],
  );
  await shop.call(undoImport, { id: done.importId });
  await assertRefused(shop.call(undoImport, { id: done.importId }), /^409.*undone already/);
  assert.deepEqual(await shop.lines(), before);
  assert.equal((await upsert({ sku: 'RUG', name: 'Rug' })).products.created, 1);
  assert.notEqual((await shop.call(listApiKeys)).items[0].lastUsedAt, null);
  await shop.call(revokeApiKey, { id });
  await assertRefused(upsert(...items), /^401.*revoked/);
});

test('undone from the history, it takes its new lookups along', async (t) => {
  const shop = await openPricedShop(t);
  const before = await shop.call(currencies.list);
  const { importId } = await shop.call(upsertVariations, {
    items: [{ sku: 'RUG', name: 'Rug', price: '5', currency: 'CHF' }],
  });
  assert.equal((await shop.call(currencies.list)).total, before.total + 1);
  await shop.call(undoChangeSet, { id: importId });
  assert.deepEqual(await shop.call(currencies.list), before);
});

test('a SKU with another kind of dash finds the stored one, either way round', async (t) => {
  const shop = await openPricedShop(t);
  const upsert = (...skus) =>
    shop.call(upsertVariations, { items: skus.map((sku) => ({ sku, name: sku[0] })) });
  await upsert('A-1', 'B–1');
  assert.deepEqual(
    (await upsert('A–1', 'B-1')).items.map(({ sku }) => sku),
    ['A-1', 'B–1'],
  );
});

test('one bad item refuses them all, and is named by its place', async (t) => {
  const shop = await openPricedShop(t);
  await shop.change('TABLE', { erpId: 'E-1' });
  const before = await shop.variations();
  const cases = [
    [{ erpId: 'E-9', price: '1' }, /No variation has the ERP id E-9/],
    [{ price: '1' }, /Give a SKU or an ERP id/],
    [{ sku: 'BEAM', erpId: 'E-1' }, /E-1/],
    [{ sku: 'CHAIR', price: '2' }, /Item 0 is the same variation/],
    [{ sku: 'BEAM', currency: 'EUR' }, /Give the price in this currency too/],
    [{ sku: 'BEAM', prise: '1' }, /cannot set this/],
    [{ sku: 'UNKNOWN', erpId: 'E-2' }, /There is no variation "UNKNOWN"/],
  ];
  for (const [item, message] of cases) {
    const { fields } = await refusalOf(
      shop.call(upsertVariations, { items: [{ sku: 'CHAIR', price: '1' }, item] }),
    );
    assert.match(
      Object.entries(fields).find(([path]) => path.startsWith('items.1'))?.[1] ?? JSON.stringify(fields),
      message,
    );
  }
  assert.deepEqual(await shop.variations(), before);
});

test('an ERP id that is written back does not offer an archived variation again', async (t) => {
  const shop = await openPricedShop(t);
  await shop.load(csv(HEADER, 'lamp,Lamp,Colour,Red,,,LAMP-R,5', 'lamp,,,Blue,,,LAMP-B,5'));
  await shop.change('LAMP-R', { status: 'archived' });
  await shop.call(upsertVariations, { items: [{ sku: 'LAMP-R', erpId: 'E-1' }] });
  assert.equal((await shop.call(listVariations, { erpId: 'E-1', status: 'archived' })).total, 1);
});

test('an id finds a variation whose SKU has changed, and can change it', async (t) => {
  const { call, ids, change, variation } = await openPricedShop(t);
  await change('CHAIR', { sku: 'SEAT' });
  await call(upsertVariations, {
    items: [
      { id: ids.CHAIR, erpId: 'E-1' },
      { id: ids.TABLE, sku: 'DESK' },
    ],
  });
  assert.deepEqual([(await variation('SEAT')).erpId, (await variation('DESK')).id], ['E-1', ids.TABLE]);
  await assertRefused(call(upsertVariations, { items: [{ id: 'gone', erpId: 'E-2' }] }), /items.0.id/);
});
