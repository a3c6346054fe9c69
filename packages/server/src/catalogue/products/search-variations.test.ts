import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listVariations, suggestVariations } from '@varia/core/contract/products.ts';
import * as fc from 'fast-check';
import { csv, HEADER } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { PRODUCTS_A_BATCH } from './search-variations.ts';

const [KINDS, COLOURS, SIZES] = [
  ['chair', 'armchair', 'table', 'moss lamp', 'stool'],
  ['moss', 'rose', 'ochre', 'rosewood'],
  ['small', 'large'],
];
const STATUSES = ['active', 'active', 'active', 'draft', 'active', 'active', 'archived'];
const rows = Array.from({ length: 2 * PRODUCTS_A_BATCH + 30 }, (_, product) =>
  [0, 1, 2].map((position) => ({
    code: `p${product}`,
    name: KINDS[product % KINDS.length],
    colour: COLOURS[(product + position) % COLOURS.length],
    size: SIZES[position % 2],
    // "k19" comes late, after the hundred that contain it.
    sku: `k${2000 - product * 3 - position}`.replace(/^k800$/, 'k19'),
    status: STATUSES[product % STATUSES.length],
  })),
).flat();
const lineOf = ({ code, name, colour, size, sku, status }) =>
  [code, name, 'Colour', colour, 'Size', size, sku, 1, status].join();

const { call, load } = await openShop(test);
await load(csv(`${HEADER},Status`, ...rows.map(lineOf)));
const dropped = rows.filter((row, index) => index % 11 === 0 && row.status !== 'archived');
await load(csv('SKU,Variation status', ...dropped.map(({ sku }) => `${sku},archived`)));
for (const row of dropped) row.status = 'archived';

function expected(words, status) {
  const has = (row, word) =>
    [row.name, row.code, row.colour, row.size, row.sku]
      .flatMap((text) => text.split(' '))
      .some((text) => (word.length < 3 ? text.startsWith(word) : text.includes(word)));
  const skus = rows
    .filter((row) => (row.status === 'archived') === (status === 'archived'))
    .filter((row) => words.every((word) => has(row, word)))
    .map(({ sku }) => sku);
  const isExact = (sku) => sku === words.join(' ');
  return [...skus.filter(isExact), ...skus.filter((sku) => !isExact(sku))];
}

const skusOf = ({ items }) => items.map(({ sku }) => sku);
const word = fc.constantFrom(
  ...COLOURS,
  ...SIZES,
  'chair',
  'lamp',
  's',
  'ro',
  'k',
  'k19',
  'k71',
  'p42',
  'none',
);

test('each page of variations is a stretch of all that have every word, and its total is their number', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(word, { maxLength: 3 }),
      fc.constantFrom(undefined, 'active', 'archived'),
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom(1, 7, 200),
      async (words, status, page, pageSize) => {
        const all = expected(words, status);
        const found = await call(listVariations, { q: words.join(' '), status, page, pageSize });
        assert.deepEqual(
          [skusOf(found), found.total],
          [all.slice((page - 1) * pageSize, page * pageSize), all.length],
        );
      },
    ),
    { seed: 1, numRuns: 80 },
  );
});

test('suggestions are the first of that list', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(word, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(1, 5, 200),
      async (words, limit) =>
        assert.deepEqual(
          skusOf(await call(suggestVariations, { q: words.join(' '), limit })),
          expected(words).slice(0, limit),
        ),
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('an exact SKU from the last batch leads, and is not given again', async () => {
  const skus = skusOf(await call(suggestVariations, { q: 'k19', limit: 200 }));
  assert.deepEqual([skus[0], skus[1], skus.lastIndexOf('k19')], ['k19', 'k1999', 0]);
});

test('a search keeps to the product or the SKU that is given with it', async () => {
  const [{ productId }] = (await call(listVariations, { sku: 'k1997' })).items;
  const found = async (input) => skusOf(await call(listVariations, input));
  assert.deepEqual(await found({ productId, q: 'armchair small' }), ['k1997', 'k1995']);
  assert.deepEqual(await found({ productId, q: 'k1995' }), ['k1995']);
  assert.deepEqual(await found({ sku: 'k1997', q: 'rose' }), ['k1997']);
  assert.deepEqual(await found({ sku: 'k1997', q: 'ochre' }), []);
  assert.equal((await call(listVariations, { productId, pageSize: 1 })).total, 3);
});

test('nothing is suggested for no text', async () => {
  assert.deepEqual(await call(suggestVariations, { q: ' ' }), { items: [] });
});
