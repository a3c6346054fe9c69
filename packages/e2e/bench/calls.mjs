import assert from 'node:assert/strict';
import { KINDS, MATERIALS, productAt, VARIATIONS_PER_PRODUCT } from './catalogue.mjs';
import { catalogueFile, newFolder, percentile, productsUpTo, serve, varia } from './site.mjs';

const WARM_UP = 20;
const CALLS = 100;

/** @param {number} count Of products. */
export async function benchCalls(count) {
  const products = productsUpTo(count);
  const data = newFolder();
  varia('import', catalogueFile(products), '--data', data);
  const site = await serve(data);

  /** @type {{ values: { id: number, name: string }[] }[]} */
  const types = (await site.json('/variation-types')).items;
  const valueId = (/** @type {string} */ name) =>
    types.flatMap(({ values }) => values).find((value) => value.name === name)?.id;

  const pages = Math.ceil(products.length / 50);
  const words = [...KINDS, ...MATERIALS];
  const wordAt = (/** @type {number} */ call) => (words[call % words.length] ?? '').toLowerCase();
  const anyProduct = (/** @type {number} */ call) => productAt((call * 7919) % products.length);
  const skuAt = (/** @type {number} */ call) =>
    anyProduct(call).variations[call % VARIATIONS_PER_PRODUCT]?.sku;
  const texts = products.map(({ name, variations }) =>
    `${name} ${variations.map(({ colour }) => colour).join(' ')}`.toLowerCase(),
  );
  const matches = (/** @type {number} */ call) => texts.filter((text) => text.includes(wordAt(call))).length;
  const inBlue = products.filter(({ variations }) =>
    variations.some(({ colour }) => colour === 'Blue'),
  ).length;

  /** @type {Record<string, (call: number) => [path: string, total: number]>} */
  const cases = {
    'Page of 50 products with their variations': (call) => [
      `/variation-lists?page=${1 + ((call * 37) % pages)}`,
      products.length,
    ],
    'First page': () => ['/variation-lists', products.length],
    'Last page': () => [`/variation-lists?page=${pages}`, products.length],
    'Search, 50 products with their variations': (call) => [
      `/variation-lists?q=${wordAt(call)}`,
      matches(call),
    ],
    'The same with filter counts': (call) => [
      `/variation-lists?q=${wordAt(call)}&facets=true`,
      matches(call),
    ],
    'Search, 50 products': (call) => [`/products?q=${wordAt(call)}`, matches(call)],
    'The picker’s search: 20 products, with counts': (call) => [
      `/variation-lists?q=${wordAt(call)}&facets=true&pageSize=20`,
      matches(call),
    ],
    'The picker’s search for a SKU': (call) => [
      `/variation-lists?q=${skuAt(call)}&facets=true&pageSize=20`,
      1,
    ],
    'The picker’s first page, counting everything': () => [
      '/variation-lists?facets=true&pageSize=20',
      products.length,
    ],
    'The same, filtered by a colour and a size': () => [
      `/variation-lists?facets=true&pageSize=20&value=${valueId('Blue')},${valueId('Large')}`,
      inBlue,
    ],
    'Exact SKU': (call) => [`/variations?sku=${skuAt(call)}`, 1],
  };

  console.log(
    `\n| ${(products.length * VARIATIONS_PER_PRODUCT).toLocaleString('en')} variations | Median, ms | p95, ms |\n|---|--:|--:|`,
  );
  for (const [name, make] of Object.entries(cases)) {
    const times = [];
    for (let call = 0; call < WARM_UP + CALLS; call += 1) {
      const [path, total] = make(call);
      const { ms, content } = await site.send(path);
      const answer = JSON.parse(String(content));
      assert.equal(answer.total, total, path);
      assert.equal(answer.items.length > 0, total > 0, path);
      for (const { variationDetailOptions } of answer.items) {
        if (path.startsWith('/variation-lists'))
          assert.equal(variationDetailOptions.length, VARIATIONS_PER_PRODUCT, path);
      }
      if (call >= WARM_UP) times.push(ms);
    }
    console.log(`| ${name} | ${percentile(times, 0.5).toFixed(1)} | ${percentile(times, 0.95).toFixed(1)} |`);
  }
  await site.close();
}
