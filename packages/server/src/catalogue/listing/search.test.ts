import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listProducts, listVariations } from '@varia/core/contract/products.ts';
import { listVariationLists } from '@varia/core/contract/variation-lists.ts';
import { csv, HEADER, importLines } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { startServer } from '../../testing/test-server.ts';

const { call, database } = await startServer(test);
await importLines(
  database,
  `${HEADER},Variant Barcode,Type,Status`,
  'oslo,Oslo chair,Finish,Oak,Size,Large,OSL-OAK-L,38.50,4006381333931,Seating,',
  'oslo,,,Walnut,,Small,OSL-WAL-S,42,,,',
  'cover,A cover for OSL-OAK-L,,,,,COV-1,5,,Textiles,',
  'bench,Bench,,,,,BEN-1,,,Chair benches,',
  'ghe,Ghế đẩu Łódź Søren Straße,,,,,VN-1,10,,,',
  'yizi,北欧橡木椅子,,,,,CN-1,10,,,',
  'odd,"100% ""pure"" NEAR_wool <b>",,,,,***,10,,,',
  'shelf-10,Shelf 10,,,,,SH-10,9,,,',
  'shelf-2,Shelf 2,,,,,SH-2,100,,,',
  'plan,Planned chair,,,,,PL-1,1,,,draft',
  'old,Old chair,,,,,OLD-1,1,,,archived',
);
const codes = async (endpoint, input) => (await call(endpoint, input)).items.map(({ code }) => code);
const picks = (q) => codes(listVariationLists, { q });

test('search ignores case and accents, and takes words in any order', async () => {
  for (const q of ['ghe dau', 'ĐẨU ghế', 'lodz', 'soren', 'STRASSE', 'straße'])
    assert.deepEqual(await picks(q), ['ghe'], q);
  assert.deepEqual(await picks('walnut CHAIR oslo'), ['oslo']);
  assert.deepEqual(await picks('oslo bench'), []);
});

test('it finds parts of SKUs and barcodes, the first letters typed, and one or two Chinese characters', async () => {
  for (const q of ['wal-s', 'SL-WA', '4006381333931', '133393', 'w os'])
    assert.deepEqual(await picks(q), ['oslo'], q);
  for (const q of ['椅', '橡木', '木椅子', '椅子 北欧']) assert.deepEqual(await picks(q), ['yizi'], q);
  assert.deepEqual(await picks('木橡'), []);
});

test('an exact SKU comes first, then matches in the name, then the rest', async () => {
  assert.deepEqual(await picks('osl-oak-l'), ['oslo', 'cover']);
  assert.deepEqual(await picks('chair'), ['oslo', 'bench']);
});

test('a word that starts with the query comes before one that only contains it', async (t) => {
  const shop = await startServer(t);
  await importLines(
    shop.database,
    'Handle,Title,Variant SKU',
    'a,Alba armchair,OCH-OAK',
    'z,Zeta chair,CH-OAK-1',
  );
  for (const q of ['chair', 'ch-oak'])
    assert.deepEqual(
      (await shop.call(listProducts, { q })).items.map(({ code }) => code),
      ['z', 'a'],
      q,
    );
});

test('search syntax and wildcards are text', async () => {
  for (const q of ['100%', '"pure"', 'NEAR_wool', 'pure NEAR', '<b> pure', '***'])
    assert.deepEqual(await picks(q), ['odd'], q);
  for (const q of ['%', '_', '"', 'oslo OR bench', "'; drop table product; --", 'current: oslo'])
    assert.deepEqual(await picks(q), [], q);
});

test('the picker has active products; the list has drafts too, and archived ones when asked', async () => {
  assert.deepEqual(await picks('planned'), []);
  assert.deepEqual(await codes(listProducts, { q: 'chair', sort: 'code' }), ['bench', 'oslo', 'plan']);
  assert.deepEqual(await codes(listProducts, { status: 'archived' }), ['old']);
});

test('sorting is natural, and puts products without a price last either way', async () => {
  assert.deepEqual(await codes(listProducts, { q: 'shelf' }), ['shelf-2', 'shelf-10']);
  const [ascending, descending] = await Promise.all(
    ['asc', 'desc'].map((direction) => codes(listProducts, { sort: 'price', direction })),
  );
  assert.deepEqual(
    [ascending[0], ascending.at(-1), descending[0], descending.at(-1)],
    ['plan', 'bench', 'shelf-2', 'bench'],
  );
});

test('pages neither skip nor repeat among equal values, and each knows the total', async () => {
  const pages = await Promise.all(
    [1, 2, 3, 4, 5, 6].map((page) => call(listProducts, { sort: 'status', pageSize: 2, page })),
  );
  assert.equal(new Set(pages.flatMap(({ items }) => items.map(({ id }) => id))).size, 9);
  assert.deepEqual(
    pages.map(({ items, total }) => `${items.length}/${total}`),
    ['2/9', '2/9', '2/9', '2/9', '1/9', '0/9'],
  );
});

test('a search of variations finds only those that have every word', async () => {
  const skus = async (input) => (await call(listVariations, input)).items.map(({ sku }) => sku);
  assert.deepEqual(await skus({ q: 'oslo' }), ['OSL-OAK-L', 'OSL-WAL-S']);
  assert.deepEqual(await skus({ q: 'oslo walnut' }), ['OSL-WAL-S']);
  assert.deepEqual(await skus({ q: 'OSL-OAK-L' }), ['OSL-OAK-L', 'COV-1']);
  assert.deepEqual(await skus({ q: 'oak small' }), []);
  assert.deepEqual(await skus({ status: 'archived' }), ['OLD-1']);
});

test('the index follows a change at once', async () => {
  await importLines(database, 'Handle,Title', 'bench,Settle');
  assert.deepEqual(await picks('settle'), ['bench']);
  await importLines(database, 'Handle,Title', 'bench,Bench');
  assert.deepEqual(await picks('settle'), []);
});

test('Chinese words need no space between them', async (t) => {
  const shop = await openShop(t);
  await shop.load(
    csv(
      HEADER,
      'a,餐椅,颜色,红色,,,A-R,1',
      'a,,,蓝色,,,A-B,1',
      'b,餐桌,颜色,红色,,,B-R,1',
      'c,北欧餐椅,颜色,蓝色,,,C-B,1',
    ),
  );
  const found = async (q) => (await shop.call(listVariations, { q })).items.map(({ sku }) => sku);
  assert.deepEqual(
    [await found('红色餐椅'), await found('餐椅红色'), await found('蓝色北欧餐椅')],
    [['A-R'], ['A-R'], ['C-B']],
  );
  for (const q of ['红色的餐椅', '红色，餐椅', '餐椅,红色', '餐椅A-R'])
    assert.deepEqual(await found(q), ['A-R'], q);
  assert.deepEqual(
    (await shop.call(listProducts, { q: '红色餐椅' })).items.map(({ code }) => code),
    ['a'],
  );
});
