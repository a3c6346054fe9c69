import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listProducts } from '@varia/core/api/endpoints/products.ts';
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
