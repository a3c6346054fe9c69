import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listVariationLists, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { startServer } from '../../testing/test-server.ts';
import { addTrade } from '../../testing/trade.ts';

const { database, call } = await startServer(test);
await addTrade(database);
const options = async (input) =>
  (await call(listVariationLists, input)).items.flatMap((item) => item.variationDetailOptions);
const prices = async (input) =>
  (await options(input)).map(({ sku, price, currency }) => `${sku} ${price} ${currency}`);
const skus = async (input) => (await options(input)).map(({ sku }) => sku);

test('a customer gets their percentage, agreed prices and currency, and only their own exclusives', async () => {
  assert.deepEqual(await prices({}), [
    'CH-OAK 100.00 USD',
    'CH-ASH 0.125 USD',
    'LAMP null USD',
    'SF-TEAK 900.00 USD',
  ]);
  assert.deepEqual(await prices({ customer: 'HARBOUR' }), [
    'CH-OAK 80.00 USD',
    'CH-ASH 0.125 USD',
    'LAMP null USD',
  ]);
  // 100 less 5 %, at 1.30 dollars to the pound.
  assert.deepEqual(await prices({ customer: 'linden' }), [
    'CH-OAK 73.08 GBP',
    'CH-ASH 0.091 GBP',
    'LAMP null GBP',
    'SF-TEAK 657.69 GBP',
  ]);
  assert.equal((await prices({ customer: 'HARBOUR', currency: 'eur' }))[0], 'CH-OAK 72.73 EUR');
});

test('names are translated where they can be, and found in any language', async () => {
  const names = async (input) => (await options({ q: 'chair', ...input })).map(({ name }) => name);
  for (const input of [{ language: 'de-AT' }, { language: 'DE_de' }, { customer: 'NORDLICHT' }])
    assert.deepEqual(await names(input), ['Stuhl, Eiche, Small', 'Stuhl, Ash, Large']);
  for (const input of [{ language: 'fr' }, { customer: 'NORDLICHT', language: 'en' }, { q: 'stuhl eiche' }])
    assert.equal((await names(input))[0], 'Chair, Oak, Small');
});

test('a locked filter holds the list, its counts and the lookup', async () => {
  assert.deepEqual(await skus({ onlyCategory: ['lighting', 'Lounge'] }), ['LAMP', 'SF-TEAK']);
  const lock = { onlyOption: ['Finish: oak'] };
  assert.deepEqual(await skus(lock), ['CH-OAK']);
  assert.deepEqual(await skus({ onlyOption: ['Finish:Oak', 'Size:Large'] }), []);
  const { facets } = await call(listVariationLists, { ...lock, facets: true });
  assert.deepEqual(
    facets.variationTypes.flatMap(({ values }) => values.map(({ name }) => name)),
    ['Oak', 'Small'],
  );
  const found = await call(lookUpOptions, { ...lock, references: [{ sku: 'CH-ASH' }, { barcode: '4001' }] });
  assert.deepEqual(
    found.options.map((option) => option?.sku),
    [undefined, 'CH-OAK'],
  );
});

test('a barcode that two variations share names neither', async () => {
  assert.deepEqual((await call(lookUpOptions, { references: [{ barcode: '4002' }] })).options, [null]);
});

test('a code or name that the catalogue lacks is refused by name', async () => {
  for (const input of [
    { customer: 'Nope' },
    { currency: 'Nope' },
    { onlyMaterial: ['Nope'] },
    { onlyOption: ['Nope'] },
  ])
    await assert.rejects(options(input), /There is no .*"Nope"/);
});
