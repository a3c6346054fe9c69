import assert from 'node:assert/strict';
import { test } from 'node:test';
import { undoChangeSet } from '@varia/core/contract/history.ts';
import { getCostSettings, setPricesFromCost } from '@varia/core/contract/prices.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { openPricedShop } from '../../testing/priced-shop.ts';
import { refusalOf } from '../../testing/refusal.ts';

const settings = {
  includesPacking: false,
  cbmCharge: '40',
  chargeCurrency: 'USD',
  marginPercent: '30',
  currency: 'USD',
  rounding: 'ending',
  roundTo: '0.90',
};

test('prices are set from cost as previewed, what lacks something is named, and one undo takes it all back', async (t) => {
  const { call, lines } = await openPricedShop(t);
  const before = await lines();
  const preview = await call(setPricesFromCost, { products: {}, settings, dryRun: true });
  assert.deepEqual(
    preview.rows.map((row) => [row.sku, row.goods, row.charge, row.newPrice, row.problem]),
    [
      ['BEAM', null, '11.20', null, 'No cost'],
      ['CHAIR', '21.19', '5.00', '37.90', null],
      ['CLOTH', '5.00', '0.10', '7.90', null],
      ['MIRROR', null, null, null, 'No cost'],
      ['TABLE', '203.17', '16.00', '313.90', null],
    ],
  );
  assert.deepEqual(
    [preview.variations, preview.withBreaks, preview.lacking, await lines()],
    [3, 1, [{ reason: 'No cost', count: 2 }], before],
  );
  const withPacking = await call(setPricesFromCost, {
    products: {},
    settings: { ...settings, includesPacking: true },
    dryRun: true,
  });
  assert.deepEqual([withPacking.variations, withPacking.rows[1].problem], [0, 'The carton has no type']);

  const { changeSetId } = await call(setPricesFromCost, { products: {}, settings });
  assert.ok((await lines()).includes('TABLE | Table | 313.90'));
  assert.deepEqual(await call(getCostSettings), settings);
  assert.equal((await call(setPricesFromCost, { products: {}, settings })).changeSetId, null);
  assert.deepEqual(await call(undoChangeSet, { id: changeSetId }), { undone: 3, left: [] });
  assert.deepEqual(await lines(), before);
});

test('another currency becomes a price row, or the list price of what has none', async (t) => {
  const { call, change, variation } = await openPricedShop(t);
  await change('TABLE', { price: null });
  await call(setPricesFromCost, {
    products: {},
    settings: { ...settings, currency: 'EUR', rounding: 'step', roundTo: '0.5' },
  });
  const [chair, table] = [await variation('CHAIR'), await variation('TABLE')];
  assert.deepEqual(
    [chair.price, chair.priceRows[0]],
    ['38.70', { currency: 'EUR', minQuantity: 0, price: '30.00' }],
  );
  assert.deepEqual([table.price, table.currency, table.priceRows], ['250.50', 'EUR', []]);
  assert.equal((await call(listProducts, { missing: ['price'] })).total, 1);
  const { fields } = await refusalOf(
    call(setPricesFromCost, { products: {}, settings: { ...settings, marginPercent: '100' } }),
  );
  assert.deepEqual(Object.keys(fields), ['settings.marginPercent']);
});

test('the list shows and filters margins, with the charge that was saved last', async (t) => {
  const { call } = await openPricedShop(t);
  await call(setPricesFromCost, { products: [], settings });
  const { items, facets } = await call(listProducts, { marginBelow: 40, costing: true, facets: true });
  assert.deepEqual(
    items.map(({ name, costing }) => [name, costing.costs[0].min, costing.margin.min.toFixed(1)]),
    [['Chair', '21.19', '32.1']],
  );
  assert.deepEqual(facets.categories, []);
});

test('breaks and other currencies move with the price as previewed, and never end below cost', async (t) => {
  const { call, change, variation } = await openPricedShop(t);
  const priceRows = [
    { currency: 'EUR', minQuantity: 0, price: '16' },
    { currency: 'USD', minQuantity: 100, price: '18' },
    { currency: 'USD', minQuantity: 1000, price: '10' },
  ];
  await change('CHAIR', { price: '20', cost: '28', costCurrency: 'USD', priceRows });
  const input = {
    products: { q: 'chair' },
    settings: { ...settings, cbmCharge: '0', rounding: 'step', roundTo: '1' },
  };
  const left = await call(setPricesFromCost, { ...input, movesOtherPrices: false, dryRun: true });
  assert.deepEqual(
    [left.belowCost, left.rows[0].otherPrices.map(({ newPrice }) => newPrice)],
    [1, ['16.00', '18.00', '10.00']],
  );

  const { belowCost, rows, changeSetId } = await call(setPricesFromCost, input);
  assert.deepEqual(
    [
      belowCost,
      rows[0].newPrice,
      ...rows[0].otherPrices.map((row) => `${row.oldPrice} to ${row.newPrice} ${row.currency}`),
    ],
    [0, '40.00', '16.00 to 32.00 EUR', '18.00 to 36.00 USD', '10.00 to 28.00 USD'],
  );
  const stored = async () => (await variation('CHAIR')).priceRows.map(({ price }) => price);
  assert.deepEqual(await stored(), ['32.00', '36.00', '28.00']);
  assert.equal((await call(setPricesFromCost, input)).changeSetId, null);
  await call(undoChangeSet, { id: changeSetId });
  assert.deepEqual(await stored(), ['16.00', '18.00', '10.00']);
});

test('a variation that is listed in another currency moves in proportion to its converted price', async (t) => {
  const { call, change } = await openPricedShop(t);
  const priceRows = [{ currency: 'EUR', minQuantity: 100, price: '18' }];
  await change('CHAIR', { price: '20', currency: 'EUR', cost: '28', costCurrency: 'USD', priceRows });
  const { rows } = await call(setPricesFromCost, {
    products: { q: 'chair' },
    settings: { ...settings, cbmCharge: '0', rounding: 'step', roundTo: '1' },
  });
  assert.deepEqual(
    [rows[0].newPrice, ...rows[0].otherPrices.map(({ newPrice }) => newPrice)],
    ['40.00', '32.00', '28.80'],
  );
});
