import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundles } from '@varia/core/contract/bundles.ts';
import { getProductHistory, undoChangeSet } from '@varia/core/contract/history.ts';
import { uploadImportFile } from '@varia/core/contract/imports.ts';
import { currencies, customers, units } from '@varia/core/contract/lookups.ts';
import { packingLists, takeSnapshots } from '@varia/core/contract/packing-lists.ts';
import { calculatePacking } from '@varia/core/contract/packing.ts';
import { getAgreedPriceHistory, readAgreedPrices, resolvePrices } from '@varia/core/contract/prices.ts';
import { editProducts } from '@varia/core/contract/products.ts';
import { createEmbedToken } from '@varia/core/contract/session.ts';
import { listVariationLists, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { csv } from '../../testing/installation.ts';
import { openPricedShop } from '../../testing/priced-shop.ts';
import { assertRefused, refusalOf } from '../../testing/refusal.ts';
import { codesOf, fileFrom, rowsIn } from '../../testing/spreadsheets.ts';
import { startServer } from '../../testing/test-server.ts';
import { addTrade } from '../../testing/trade.ts';

const ACME = { customer: 'ACME' };

test('lines are priced by their breaks, currency and customer, and the picker gets the same breaks', async (t) => {
  const { prices, call } = await openPricedShop(t);
  assert.deepEqual(await prices({}, '99 CHAIR', '100 CHAIR', '37.5 CLOTH', '24 SET', '25 SET', '1 MIRROR'), [
    '38.57 USD = 3818.43',
    '35.00 USD = 3500.00',
    '10.10 USD = 378.75',
    '155.29 USD = 3726.96',
    '141.01 USD = 3525.25',
    'null USD = null',
  ]);
  assert.deepEqual(await prices(ACME, '100 CHAIR', '9 TABLE', '10 TABLE'), [
    '31.50 USD = 3150.00',
    '400.00 USD = 3600.00',
    '380.00 USD = 3800.00',
  ]);
  assert.deepEqual(await prices({ ...ACME, currency: 'EUR' }, '100 CHAIR', '10 TABLE'), [
    '26.91 EUR = 2691.00',
    '304.00 EUR = 3040.00',
  ]);
  assert.deepEqual(await prices({ currency: 'VND' }, '1 BEAM'), ['2368800 VND = 2368800']);
  const { options } = await call(lookUpOptions, { ...ACME, references: [{ sku: 'CHAIR' }] });
  assert.deepEqual(options[0].breaks, [
    { minQuantity: 0, price: '34.71' },
    { minQuantity: 100, price: '31.50' },
  ]);
  assert.deepEqual((await refusalOf(prices({}, '1.5 CHAIR', '0.125 CLOTH', '1 NONE'))).fields, {
    'lines.0.quantity': 'Enter a whole number: pcs has no decimals',
    'lines.1.quantity': 'Use at most 2 decimals for m',
    'lines.2.sku': 'NONE is not on offer',
  });
});

test('a buyer’s token gets its own prices, and no cost or row of anybody else', async (t) => {
  const erpKey = 'the-key-of-the-erp';
  const shop = await startServer(t, { environment: { VARIA_ERP_KEY: erpKey } });
  await addTrade(shop.database);
  const { token } = await shop.callWith(erpKey)(createEmbedToken, { username: 'buyer', customer: 'LINDEN' });
  const lines = [{ sku: 'CH-OAK', quantity: 1 }];
  assert.deepEqual((await shop.callWith(token)(resolvePrices, { lines })).lines, [
    { ...lines[0], price: '73.08', currency: 'GBP', amount: '73.08' },
  ]);
  await assertRefused(shop.callWith(token)(resolvePrices, { customer: 'HARBOUR', lines }), /other_customer/);
  assert.doesNotMatch(
    JSON.stringify(await shop.callWith(token)(listVariationLists)),
    /cost|margin|priceRows|61\.25|80\.00/i,
  );
});

test('bad price rows are refused at their fields', async (t) => {
  const { change, call, customer } = await openPricedShop(t);
  const row = { currency: 'USD', minQuantity: 10, price: '5' };
  const fieldsOf = async (priceRows) => (await refusalOf(change('BEAM', { priceRows }))).fields;
  assert.deepEqual(await fieldsOf([row, { ...row, price: '4' }]), {
    'priceRows.1.minQuantity': 'Another row has this currency and quantity',
  });
  assert.deepEqual(await fieldsOf([{ ...row, price: '-1' }]), { 'priceRows.0.price': 'Enter 0 or more' });
  assert.deepEqual(await fieldsOf([row, { ...row, currency: 'CHF' }]), {
    'priceRows.1.currency': 'There is no currency CHF. Add it first',
  });
  const agreedPrices = [...customer.agreedPrices, customer.agreedPrices[1]];
  assert.deepEqual(
    Object.keys((await refusalOf(call(customers.update, { ...customer, agreedPrices }))).fields),
    ['agreedPrices.2.sku'],
  );
});

test('a rate is kept as it was entered, either way round', async (t) => {
  const { call, dong } = await openPricedShop(t);
  assert.deepEqual([dong.perBase, dong.rate], ['26320', null]);
  const renamed = await call(currencies.update, { ...dong, name: 'Đồng' });
  assert.equal(renamed.perBase, '26320');
  const rated = await call(currencies.update, { id: dong.id, version: renamed.version, rate: '0.00004' });
  assert.deepEqual([rated.perBase, rated.rate], [null, '0.00004']);
  await assertRefused(call(currencies.update, { ...rated, rate: '1', perBase: '2' }), /invalid_input/);
});

test('bulk actions set and shift breaks, history names them, and undo and a merge of currencies follow', async (t) => {
  const { call, variation, dong } = await openPricedShop(t);
  const rows = async () =>
    (await variation('CHAIR')).priceRows.map((row) => `${row.currency} ${row.minQuantity} ${row.price}`);
  const [before, { productId }] = [await rows(), await variation('CHAIR')];
  const added = await call(editProducts, {
    products: {},
    action: { kind: 'priceBreak', minQuantity: 500, percent: '-20' },
  });
  assert.deepEqual([added.variations, added.skipped], [4, 1]);
  assert.deepEqual(await rows(), ['EUR 1 29.90', 'EUR 500 23.92', 'USD 100 35.00', 'USD 500 30.86']);
  const { items } = await call(getProductHistory, { id: productId });
  assert.ok(
    items[0].changes[0].fields.some(
      ({ fieldLabel, after }) => fieldLabel === 'Price rows › USD from 500 › Price' && after === '30.86',
    ),
  );
  const raised = await call(editProducts, { products: {}, action: { kind: 'pricePercent', percent: '10' } });
  assert.deepEqual(await rows(), ['EUR 1 32.89', 'EUR 500 26.31', 'USD 100 38.50', 'USD 500 33.95']);
  for (const { changeSetId: id } of [raised, added])
    assert.deepEqual((await call(undoChangeSet, { id })).left, []);
  assert.deepEqual(await rows(), before);

  const euro = (await call(currencies.list, { q: 'EUR' })).items[0];
  await assertRefused(call(currencies.remove, euro), /in_use/);
  const merge = () => call(currencies.merge, { id: euro.id, intoId: dong.id });
  await assertRefused(merge(), /^409 cannot_merge.*EUR and VND must have the same exchange rate/);
  const unrated = await call(currencies.update, { id: euro.id, version: euro.version, rate: null });
  await assertRefused(merge(), /^409 cannot_merge/);
  await call(currencies.update, { id: euro.id, version: unrated.version, perBase: dong.perBase });
  await merge();
  assert.deepEqual(await rows(), ['USD 100 35.00', 'VND 1 29.9']);
});

test('price rows go out and come back by spreadsheet', async (t) => {
  const shop = await openPricedShop(t);
  const rows = async () =>
    (await shop.variation('CHAIR')).priceRows.map((row) => `${row.currency} ${row.minQuantity} ${row.price}`);
  const exported = String(await fileFrom(shop, '/exports/products', { products: {}, format: 'csv' }));
  assert.deepEqual((await shop.load(Buffer.from(exported.replace(',100,35,USD', ',120,34,USD')))).errors, []);
  assert.deepEqual(await rows(), ['EUR 1 29.90', 'USD 120 34.00']);
  const header = 'SKU,Break from,Break price,Break 2 from,Break 2 price';
  await shop.load(csv(header, 'CHAIR,500,30,120,[clear]'));
  assert.deepEqual(await rows(), ['EUR 1 29.90', 'USD 500 30.00']);
  assert.deepEqual(
    codesOf((await shop.load(csv(header, 'CHAIR,5,30,5,31', 'BEAM,5,,,'))).errors).toSorted(),
    ['break_without_price', 'contradiction'],
  );
  const [, , headings, ...lines] = await rowsIn(
    await fileFrom(shop, '/exports/price-list', { products: {}, customerId: shop.customer.id }),
  );
  const table = lines.find((cells) => cells[1] === 'TABLE');
  assert.deepEqual(table.slice(headings.indexOf('Price'), headings.indexOf('Currency')), [400, 10, 380]);
});

test('agreed prices go out and come back by spreadsheet, have a history, and stay out of the list of customers', async (t) => {
  const shop = await openPricedShop(t);
  const { call, customer } = shop;
  const read = async (content, more) =>
    call(readAgreedPrices, {
      ...(await call(uploadImportFile, {}, { file: new File([content], 'prices') })),
      ...more,
    });
  assert.deepEqual(
    (await read(await fileFrom(shop, `/customers/${customer.id}/agreed-prices`))).agreedPrices,
    customer.agreedPrices.map(({ id: _id, ...row }) => row),
  );
  const file = csv('Item No;Qty;Price (EUR)', 'chair;50;28,5', 'NONE;;1', 'BEAM;;[clear]', 'CHAIR;50;27');
  assert.deepEqual(await read(file), {
    agreedPrices: [{ sku: 'CHAIR', currency: 'EUR', minQuantity: 50, price: '28.50' }],
    cleared: [{ sku: 'BEAM', currency: 'EUR' }],
    ambiguous: null,
    problems: [
      'Row 3, column "Item No": There is no variation NONE.',
      'Row 5, column "Item No": Row 2 has the same SKU, currency and quantity.',
    ],
  });
  await assertRefused(
    read(csv('Art.-Nr.;Listenpreis;Sonderpreis', 'BEAM;100;90')),
    /Which column holds the price/,
  );
  await assertRefused(read(csv('SKU,Preis pro Karton', 'BEAM,360')), /price of a carton/);
  assert.match((await read(csv('SKU,Unit,Price', 'BEAM,carton,360'))).problems[0], /counted in pcs/);
  assert.equal((await read(csv('SKU,Price', 'BEAM,1.250'))).ambiguous, '1.250');

  await call(customers.update, { ...customer, agreedPrices: [customer.agreedPrices[0]] });
  const [{ removed, added }] = (await call(getAgreedPriceHistory, customer)).items;
  assert.deepEqual([removed, added], [[customer.agreedPrices[1]], []]);
  const [listed] = (await call(customers.list)).items;
  assert.deepEqual([listed.agreedPriceCount, 'agreedPrices' in listed], [1, false]);
});

test('decimal quantities are exact in packing, and a unit keeps the decimals that are in use', async (t) => {
  const { call, metre, bundle, ids } = await openPricedShop(t);
  const lines = [
    { sku: 'CLOTH', quantity: 50.2 },
    { sku: 'SET', quantity: 1 },
    { sku: 'CLOTH', quantity: 0.1 + 0.2 },
  ];
  const { totals, rows } = await call(calculatePacking, { lines });
  assert.deepEqual(
    [totals.quantity, totals.byUnit, rows[1].quantity],
    [
      null,
      [
        { unit: 'm', quantity: 50.6 },
        { unit: 'pcs', quantity: 4 },
      ],
      0.2,
    ],
  );
  await assertRefused(
    call(bundles.update, { ...bundle, parts: [{ id: ids.CHAIR, quantity: 1.5 }] }),
    /invalid_input/,
  );

  const lowered = async (decimals) =>
    (await refusalOf(call(units.update, { ...metre, decimals }))).fields.decimals;
  assert.equal(await lowered(0), 'These decimals are in use. The bundle “Set” has 0.1 m of CLOTH');
  const [snapshot] = (await call(takeSnapshots, { lines: [{ sku: 'CLOTH', quantity: 2.25 }] })).lines;
  await call(packingLists.create, {
    lines: [{ ...snapshot, key: 'a', buyerOrder: '', buyerItem: '', containerKey: null }],
  });
  assert.equal(await lowered(1), 'These decimals are in use. PL-00001 has 2.25 m of CLOTH');
  await assertRefused(call(units.merge, { id: metre.id, intoId: 1 }), /cannot_merge/);
});

test('screws that are priced in dong keep their worth in dollars, alone and in a bundle', async (t) => {
  const { call, change, prices, ids } = await openPricedShop(t);
  await change('BEAM', { price: '120', currency: 'VND' });
  await call(bundles.create, { code: 'PAIR', name: 'Pair', parts: [{ id: ids.BEAM, quantity: 2 }] });
  assert.deepEqual(await prices({ currency: 'USD' }, '100000 BEAM', '50000 PAIR'), [
    '0.00456 USD = 456.00',
    '0.0091 USD = 455.00',
  ]);
});

test('an agreed price keeps its id through an edit, and through a list that is sent again without ids', async (t) => {
  const { call, customer } = await openPricedShop(t);
  const [any, fromTen] = customer.agreedPrices;
  const withoutIds = customer.agreedPrices.map(({ id: _id, ...row }) => row);
  assert.deepEqual(await call(customers.update, { ...customer, agreedPrices: withoutIds }), customer);
  const { agreedPrices } = await call(customers.update, {
    ...customer,
    agreedPrices: [any, { ...fromTen, minQuantity: 20 }, { ...fromTen, minQuantity: 50 }],
  });
  assert.deepEqual(agreedPrices.slice(0, 2), [any, { ...fromTen, minQuantity: 20 }]);
  assert.equal(new Set(agreedPrices.map(({ id }) => id)).size, 3);
});
