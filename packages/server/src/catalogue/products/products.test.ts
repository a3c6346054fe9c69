import assert from 'node:assert/strict';
import { test } from 'node:test';
import { categories, currencies, materials, variationTypes } from '@varia/core/contract/lookups.ts';
import { getProduct, listProducts, listVariations } from '@varia/core/contract/products.ts';
import { listChanges } from '@varia/core/contract/system.ts';
import { listVariationLists, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { HEADER, importLines } from '../../testing/installation.ts';
import { startServer } from '../../testing/test-server.ts';
import { reindexProducts } from '../listing/reindex.ts';

const { call, database } = await startServer(test);
await importLines(
  database,
  `${HEADER},Cost per item,Variant Grams,Product Category,Material,Status`,
  'oslo,Oslo chair,Finish,Oak,Size,Large,OSL-OAK-L,38.5,20,6100,Seating > Chairs,Oak; Cane,',
  'oslo,,,Oak,,Small,OSL-OAK-S,0.125,,,,,',
  'oslo,,,Teak,,Small,OSL-TEA-S,99,,,,,',
  'plan,Planned stool,,,,,PL-1,,,,,,draft',
);
await database.write(async (queries) => {
  await queries.updateTable('variation').set({ erpId: '17' }).where('sku', '=', 'OSL-OAK-L').execute();
  await queries.updateTable('variation').set({ status: 'archived' }).where('sku', '=', 'OSL-TEA-S').execute();
  await reindexProducts(queries, database.dialect, [1]);
});

test('a product has its lookups, its price range and all of its variations', async () => {
  const [summary] = (await call(listProducts, { q: 'oslo' })).items;
  const product = await call(getProduct, { id: summary.id });
  assert.deepEqual(product.prices, [{ currency: 'USD', min: '0.125', max: '38.50' }]);
  assert.deepEqual([product.version, product.variationCount, product.unit], [1, 2, 'pcs']);
  assert.deepEqual(
    [...product.categories, ...product.materials].map(({ name }) => name),
    ['Chairs', 'Oak', 'Cane'],
  );
  assert.deepEqual(
    product.variations.map(({ status }) => status),
    ['active', 'active', 'archived'],
  );
});

test('a variation is found by its exact SKU, in any case, or by its ERP id', async () => {
  const { items, total } = await call(listVariations, { sku: 'osl-oak-l' });
  const [{ name, options, price, cost, netWeightKg }] = items;
  assert.deepEqual(
    { total, name, options, price, cost, netWeightKg },
    {
      total: 1,
      name: 'Oslo chair, Oak, Large',
      options: { Finish: 'Oak', Size: 'Large' },
      price: '38.50',
      cost: '20.00',
      netWeightKg: 6.1,
    },
  );
  assert.deepEqual((await call(listVariations, { erpId: '17' })).items, items);
  assert.equal((await call(listVariations, { sku: 'OSL-OAK' })).total, 0);
  assert.equal((await call(listVariations, { sku: 'PL-1' })).items[0].price, null);
});

test('the picker gets active variations only, and is not led to a product by an archived one', async () => {
  const [list] = (await call(listVariationLists)).items;
  assert.deepEqual(
    list.variationDetailOptions.map(({ sku }) => sku),
    ['OSL-OAK-L', 'OSL-OAK-S'],
  );
  assert.deepEqual(
    list.variationTypes.map(({ name, values }) => [name, values.length]),
    [
      ['Finish', 1],
      ['Size', 2],
    ],
  );
  assert.equal((await call(listVariationLists, { q: 'OSL-TEA-S' })).total, 0);
  assert.equal((await call(listProducts, { q: 'OSL-TEA-S' })).total, 1);
});

test('a lookup answers each reference in turn, with null for what cannot be picked', async () => {
  const [{ id }] = (await call(listVariations, { sku: 'OSL-OAK-S' })).items;
  const references = [
    { id },
    { sku: ' osl-oak-l' },
    { erpId: '17' },
    { id: 'gone', sku: 'OSL-OAK-S' },
    { sku: 'OSL-TEA-S' },
    { sku: 'PL-1' },
    {},
  ];
  const { options } = await call(lookUpOptions, { references });
  assert.deepEqual(
    options.map((option) => option?.sku ?? null),
    ['OSL-OAK-S', 'OSL-OAK-L', 'OSL-OAK-L', 'OSL-OAK-S', null, null, null],
  );
  assert.equal(options[0].product.code, 'oslo');
});

test('lookups are listed and searched, and a new installation has US dollars', async () => {
  const [chairs, seating] = (await call(categories.list)).items;
  assert.deepEqual([chairs.name, chairs.parentId, seating.parentId], ['Chairs', seating.id, null]);
  assert.deepEqual(
    (await call(materials.list, { q: 'CA' })).items.map(({ name }) => name),
    ['Cane'],
  );
  assert.deepEqual(
    (await call(variationTypes.list, { q: 'size' })).items[0].values.map(({ code }) => code),
    ['LARGE', 'SMALL'],
  );
  assert.deepEqual((await call(currencies.list, { q: 'usd' })).items, [
    {
      id: 1,
      name: 'US Dollar',
      version: 1,
      code: 'USD',
      digits: 2,
      isBase: true,
      rate: '1',
      perBase: null,
      rateDate: null,
      status: 'active',
      productCount: 2,
    },
  ]);
});

test('a change raises the version, is recorded field by field, and shows under updatedSince', async (t) => {
  const later = Date.now() + 60_000;
  const since = async () =>
    (await call(listVariations, { updatedSince: new Date(later).toISOString() })).items;
  assert.deepEqual(await since(), []);
  t.mock.timers.enable({ apis: ['Date'], now: later });
  await importLines(
    database,
    'Handle,Variant SKU,Variant Price,Title',
    'oslo,OSL-OAK-L,41,',
    'plan,,,Renamed stool',
  );

  const changed = await since();
  assert.deepEqual(
    changed.map(({ sku, version }) => [sku, version]),
    [
      ['OSL-OAK-L', 2],
      ['PL-1', 1],
    ],
  );
  const { items } = await call(listChanges, { entity: 'variation', entityId: changed[0].id });
  assert.deepEqual(
    [items[0].actor, items[0].before, items[0].after],
    ['test', { price: '38.5' }, { price: '41' }],
  );
  assert.deepEqual([items.length, items[1].before, items[1].after.sku], [2, null, 'OSL-OAK-L']);
});
