import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packingCosts, sumOf } from '@varia/core/catalogue/costs/costs.ts';
import { getDashboard } from '@varia/core/contract/administration.ts';
import { bundles } from '@varia/core/contract/bundles.ts';
import { currencies, customers } from '@varia/core/contract/lookups.ts';
import { packingLists } from '@varia/core/contract/packing-lists.ts';
import {
  cartonTypes,
  containerTypes,
  packingStyles,
  partialCosts,
  updateCompany,
} from '@varia/core/contract/packing.ts';
import { createProduct } from '@varia/core/contract/products.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { listBundleOptions, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { csv } from '../../testing/installation.ts';
import { lowerLimits } from '../../testing/limits.ts';
import { openOffice } from '../../testing/office.ts';
import { assertRefused } from '../../testing/refusal.ts';

test('a saved packing list keeps its costs and container sizes through merges, new rates and renaming', async (t) => {
  const { call, packingLines } = await openOffice(t);
  const euro = await call(currencies.create, { code: 'EUR', name: 'Euro', rate: 2 });
  const foam = await call(partialCosts.create, { name: 'Foam', basis: 'piece', rate: 3, currency: 'EUR' });
  const [padded, bare] = [
    await call(packingStyles.create, { name: 'Padded', partialCostIds: [foam.id] }),
    await call(packingStyles.create, { name: 'Bare' }),
  ];
  const [strong, weak] = [
    await call(cartonTypes.create, { name: 'Strong', pricePerM2: 10 }),
    await call(cartonTypes.create, { name: 'Weak', pricePerM2: 1 }),
  ];
  const [plain] = await packingLines({ CHAIR: 2 });
  const cartons = [{ ...plain.packing.cartons[0], typeId: strong.id }];
  const lines = [{ ...plain, packing: { ...plain.packing, styleId: padded.id, cartons } }];
  const [box] = (await call(containerTypes.list)).items;
  const containers = [{ key: 'a', type: box.name, number: '', seal: '' }];
  const costOf = ({ terms, lines: [line] }) =>
    String(sumOf(packingCosts(line, terms, terms.currency).map(({ amount }) => amount)));
  const list = await call(packingLists.create, { lines, containers });
  // 2 × 1.06 × 1.54 m² of board at 10, and two pieces of foam at 3 EUR.
  assert.equal(costOf(list), '44.648');

  await call(packingStyles.merge, { id: padded.id, intoId: bare.id });
  await call(cartonTypes.merge, { id: strong.id, intoId: weak.id });
  await call(currencies.update, { id: euro.id, version: 1, rate: 5 });
  await call(containerTypes.update, { id: box.id, version: box.version, name: 'Renamed' });
  const edited = await call(packingLists.update, { id: list.id, version: 1, invoiceNumber: '7' });
  assert.deepEqual([costOf(edited), edited.terms.containerSizes[0].loadableCbm], ['44.648', box.loadableCbm]);
  // A copy is a new list, at today's terms.
  assert.equal(costOf(await call(packingLists.create, { lines })), '3.2648');
});

test('a weight is the same in every file, and a few grams are not nothing', async (t) => {
  const { call, load, addOrder, packingLines, download, pagesOf } = await openOffice(t);
  await load(csv('SKU,Net weight (kg),Carton tare (kg)', 'CHAIR,1.005,0'), { decimalMark: '.' });
  assert.match(String(await download(orders, await addOrder({ CHAIR: 1 }), 'csv')), /,1\.01\r\n$/);
  const printed = async () =>
    (await pagesOf(await call(packingLists.create, { lines: await packingLines({ CHAIR: 1 }) }))).join();
  assert.match(await printed(), /Total 1 1 1\.01 1\.01/);
  await load(csv('SKU,Net weight (kg)', 'CHAIR,0.004'));
  assert.match(await printed(), /Total 1 1 0\.004 0\.004/);
});

test('a bundle costs a customer what its parts do, and its code is no variation’s to take', async (t) => {
  const { call, load, ids } = await openOffice(t);
  await load(csv('SKU,Price', 'TABLE,300', 'CHAIR,49.99'));
  await call(customers.create, {
    name: 'Hotel',
    code: 'HOTEL',
    pricePercent: -10,
    agreedPrices: [{ sku: 'CHAIR', price: 35, currency: 'USD' }],
  });
  const parts = [
    { id: ids.TABLE, quantity: 1 },
    { id: ids.CHAIR, quantity: 6 },
  ];
  const pricings = [
    { pricing: 'sum' },
    { pricing: 'discount', discountPercent: 50 },
    { pricing: 'fixed', fixedPrice: 500 },
  ];
  for (const [index, pricing] of pricings.entries())
    await call(bundles.create, { name: `Set ${index}`, code: `SET${index}`, parts, ...pricing });
  const pricesFor = async (scope) => (await call(listBundleOptions, scope)).items.map(({ price }) => price);
  assert.deepEqual(await pricesFor({ customer: 'HOTEL' }), ['480.00', '345.00', '450.00']);
  assert.deepEqual(await pricesFor({}), ['599.94', '299.97', '500.00']);

  const taken = /The bundle “Set 0” has set0 as its code/;
  await assertRefused(call(createProduct, { code: 'set0', name: 'Twin' }), taken);
  assert.match((await load(csv('SKU,Product name', 'set0,Twin'))).errors[0].message, taken);
});

test('a new currency takes the digits of ISO 4217, and a large converted price takes its currency’s', async (t) => {
  const { call, load } = await openOffice(t);
  const digitsOf = async (code, more) =>
    (await call(currencies.create, { code, name: code, ...more })).digits;
  assert.deepEqual(
    [
      await digitsOf('HUF'),
      await digitsOf('IQD'),
      await digitsOf('JPY'),
      await digitsOf('CHF', { digits: 1 }),
    ],
    [2, 3, 0, 1],
  );
  await digitsOf('VND', { rate: '0.00004444444444' });
  await load(csv('SKU,Price,Cost', 'CHAIR,12.3450,1.5'));
  assert.equal(
    (await call(lookUpOptions, { currency: 'VND', references: [{ sku: 'CHAIR' }] })).options[0].price,
    '277763',
  );
});

test('the category chart counts products that sit in a parent, and the company’s email is checked', async (t) => {
  const { call, load } = await openOffice(t);
  await load(csv('SKU,Category', 'CHAIR,Furniture > Seating', 'TABLE,Furniture'));
  assert.deepEqual(
    (await call(getDashboard)).byCategory.map(({ name, products }) => `${name} ${products}`),
    ['Furniture 2', 'Seating 1'],
  );
  await assertRefused(
    call(updateCompany, { version: 1, email: 'ask at the desk' }),
    /email: Enter an address/,
  );
});

test('customers whose agreed prices would pass the limit are not merged', async (t) => {
  const { call, load } = await openOffice(t);
  lowerLimits(t, { agreedPrices: 5 });
  const skus = Array.from({ length: 6 }, (_, index) => `S${index}`);
  await load(csv('SKU,Product name', ...skus.map((sku) => `${sku},${sku}`)));
  const add = (code, own) =>
    call(customers.create, {
      name: code,
      code,
      agreedPrices: own.map((sku) => ({ sku, price: 1, currency: 'USD' })),
    });
  const [from, into] = [await add('A', skus.slice(0, 3)), await add('B', skus.slice(2))];
  await assertRefused(
    call(customers.merge, { id: from.id, intoId: into.id }),
    /^409 cannot_merge: .*6 agreed prices/,
  );
});
