import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listProducts } from '@varia/core/contract/products.ts';
import * as fc from 'fast-check';
import { csv } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';

const named = (count, name) => Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);

test('pages from either end, and past the best matches of a common word, give each product once and in order', async (t) => {
  const { load, call } = await openShop(t);
  const [chairs, armchairs, cushions, tables] = [
    named(430, 'Chair'),
    named(400, 'Armchair'),
    named(250, 'Cushion'),
    named(35, 'Table'),
  ];
  const rows = [
    [chairs, ''],
    [armchairs, ''],
    [cushions, 'Chair pads'],
    [tables, ''],
  ].flatMap(([names, category]) => names.map((name) => [name, category].join()));
  await load(csv('SKU,Product name,Category', ...rows.map((row, index) => `S${index},${row}`)));
  async function allOf(input) {
    const names = [];
    for (let page = 1; page <= 7; page += 1)
      names.push(
        ...(await call(listProducts, { ...input, page, pageSize: 200 })).items.map(({ name }) => name),
      );
    return names;
  }
  assert.deepEqual(await allOf({ q: 'chair' }), [...chairs, ...cushions, ...armchairs]);
  assert.deepEqual(await allOf({ q: 'chair', sort: 'name' }), [...armchairs, ...chairs, ...cushions]);
  assert.deepEqual(await allOf({ q: 'table', sort: 'name' }), tables);
  assert.deepEqual(
    await allOf({ sort: 'name', direction: 'desc' }),
    [...armchairs, ...chairs, ...cushions, ...tables].toReversed(),
  );
});

test('any page of a search follows the rule of relevance, in either direction', async (t) => {
  const { load, call } = await openShop(t);
  const word = fc.constantFrom('oak', 'cloak', 'red', 'bored', 'stool');
  const products = fc
    .sample(fc.tuple(word, word, word, word), { seed: 1, numRuns: 90 })
    .map(([first, second, category, material], index) => ({
      name: `${first} ${second} ${100 + index}`,
      category,
      material,
      sku: index === 50 ? 'oak' : `S${index}`,
    }));
  await load(
    csv(
      'Product code,SKU,Product name,Category,Materials',
      ...products.map(
        ({ sku, name, category, material }, index) => `P${index},${sku},${name},${category},${material}`,
      ),
    ),
  );

  function rankOf({ name, category, material, sku }, q) {
    const has = (text, before = '') => q.split(' ').every((term) => ` ${text}`.includes(before + term));
    const all = `${name} ${category} ${material} ${sku}`;
    return has(all)
      ? 2 * [sku === q, has(name, ' '), has(all, ' '), true].indexOf(true) + Number(!has(name))
      : null;
  }
  const property = fc.asyncProperty(
    fc.constantFrom('oak', 'red', 'oak red', 'stool oak', 'ore'),
    fc.record({
      page: fc.integer({ min: 1, max: 6 }),
      pageSize: fc.integer({ min: 1, max: 25 }),
      direction: fc.constantFrom('asc', 'desc'),
    }),
    async (q, { page, pageSize, direction }) => {
      const byName = products
        .filter((product) => rankOf(product, q) !== null)
        .toSorted((a, b) => (a.name < b.name ? -1 : 1));
      const expected = (direction === 'asc' ? byName : byName.toReversed()).toSorted(
        (a, b) => rankOf(a, q) - rankOf(b, q),
      );
      const { items, total } = await call(listProducts, { q, page, pageSize, direction });
      assert.deepEqual(
        [total, items.map(({ name }) => name)],
        [expected.length, expected.slice((page - 1) * pageSize, page * pageSize).map(({ name }) => name)],
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
