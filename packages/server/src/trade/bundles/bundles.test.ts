import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundles } from '@varia/core/contract/bundles.ts';
import { customers } from '@varia/core/contract/lookups.ts';
import { calculatePacking } from '@varia/core/contract/packing.ts';
import { deleteProduct, listProducts, updateProduct } from '@varia/core/contract/products.ts';
import { listBundleOptions, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { openPackedShop } from '../../testing/packed-shop.ts';
import { assertRefused, refusalOf } from '../../testing/refusal.ts';

async function openWithBundle(t) {
  const { call, ids } = await openPackedShop(t);
  const parts = [
    { id: ids.TABLE, quantity: 1 },
    { id: ids.CHAIR, quantity: 4 },
  ];
  const add = (fields) => call(bundles.create, { name: 'Dining set', code: 'SET', parts, ...fields });
  return { call, add, parts, bundle: await add({ pricing: 'fixed', fixedPrice: '500' }) };
}

test('a bundle is picked at its own price, with its parts and without costs', async (t) => {
  const { call, bundle } = await openWithBundle(t);
  assert.deepEqual(bundle.figures, {
    sum: '565.41',
    price: '500.00',
    cost: '287.93',
    netWeightKg: 56,
    cbm: 0.9,
    problems: [],
  });
  await call(customers.create, { name: 'Hotel', code: 'HOTEL', pricePercent: '-10' });
  const { options } = await call(lookUpOptions, { customer: 'HOTEL', references: [{ sku: 'set' }] });
  assert.deepEqual(
    [options[0].price, options[0].parts.map(({ quantity, sku }) => `${quantity} ${sku}`)],
    ['450.00', ['1 TABLE', '4 CHAIR']],
  );
  assert.doesNotMatch(JSON.stringify(options), /cost|203\.17/i);
});

test('it is packed as its parts', async (t) => {
  const { call } = await openWithBundle(t);
  const { totals } = await call(calculatePacking, { lines: [{ sku: 'SET', quantity: 3 }] });
  assert.deepEqual([totals.quantity, totals.cartons, totals.cbm], [15, 12, 2.7]);
});

test('its parts cannot be deleted, and an archived one is flagged and takes it out of the picker', async (t) => {
  const { call, bundle } = await openWithBundle(t);
  const [{ id }] = (await call(listProducts, { q: 'chair' })).items;
  await assertRefused(call(deleteProduct, { id }), /^409 in_use: .*Dining set/);
  assert.equal((await call(listBundleOptions)).total, 1);
  await call(updateProduct, { id, version: 1, status: 'archived' });
  assert.deepEqual(
    (await call(bundles.get, bundle)).lines.map(({ isGone }) => isGone),
    [false, true],
  );
  assert.equal((await call(listBundleOptions)).total, 0);
});

test('its code is no other bundle’s and no SKU, and its parts and price must be whole', async (t) => {
  const { add, parts } = await openWithBundle(t);
  const refused = async (fields) =>
    Object.keys((await refusalOf(add({ name: 'Other', code: 'OTHER', ...fields }))).fields);
  assert.deepEqual(await refused({ code: 'set' }), ['code']);
  assert.deepEqual(await refused({ code: 'chair' }), ['code']);
  assert.deepEqual(await refused({ parts: [] }), ['parts']);
  assert.deepEqual(await refused({ parts: [{ ...parts[0], quantity: 0.5 }] }), ['parts.0.quantity']);
  assert.deepEqual(await refused({ pricing: 'discount' }), ['discountPercent']);
});
