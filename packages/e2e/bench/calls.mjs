import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { VARIATIONS_PER_PRODUCT } from './catalogue.mjs';
import { benchCrowd } from './crowd.mjs';
import {
  catalogueFile,
  megabytesHeldBy,
  newFolder,
  percentile,
  productsUpTo,
  serve,
  settle,
  varia,
} from './site.mjs';

const WARM_UP = 20;
const CALLS = 100;
const PRODUCTS_A_FILE = 10_000;

/** @typedef {Awaited<ReturnType<typeof serve>>} Site */
/** @typedef {Record<string, (call: number) => Promise<number>>} Cases Each makes a call, checks its answer, and gives its time. */

/** Each of five parts. @type {(site: Site, products: ReturnType<typeof productsUpTo>) => Promise<void>} */
async function addBundles(site, products) {
  for (const [index, { variations }] of products.slice(0, 500).entries()) {
    const references = variations.slice(0, 5).map(({ sku }) => ({ sku }));
    /** @type {{ options: { id: string }[] }} */
    const { options } = await site.json('/variation-lists/lookup', { references });
    const code = `SET-${100 + index}`;
    await site.send('/bundles', { code, name: code, parts: options.map(({ id }) => ({ id, quantity: 2 })) });
  }
}

/** @type {(site: Site, products: ReturnType<typeof productsUpTo>) => Promise<Cases>} */
async function casesFor(site, products) {
  /** @type {{ values: { id: number, name: string }[] }[]} */
  const types = (await site.json('/variation-types')).items;
  const { colour, size } = products[0]?.variations[1] ?? assert.fail();
  const chosen = types.flatMap(({ values }) => values).filter(({ name }) => name === colour || name === size);
  const inColour = products.filter(({ variations }) =>
    variations.some((variation) => variation.colour === colour),
  ).length;
  const second = products[0]?.variations.find((variation) => variation.colour !== colour)?.colour;
  const three = [...chosen, ...types.flatMap(({ values }) => values).filter(({ name }) => name === second)];
  const inEither = products.filter(({ variations }) =>
    variations.some((variation) => [colour, second].includes(variation.colour)),
  ).length;
  const skusInBoth = products.flatMap(({ variations }) =>
    variations.filter((each) => each.colour === colour && each.size === size).map(({ sku }) => sku),
  );
  const pages = Math.ceil(products.length / 50);
  const words = [
    ...new Set(products.flatMap(({ kind, material }) => [kind.toLowerCase(), material.toLowerCase()])),
  ];
  const texts = products.map(({ name, variations }) =>
    `${name} ${variations.map((variation) => variation.colour).join(' ')}`.toLowerCase(),
  );
  const counts = words.map((word) => texts.filter((text) => text.includes(word)).length);
  const placeAt = (/** @type {number} */ call) => (call * 7919) % products.length;
  const skuAt = (/** @type {number} */ call) =>
    products[placeAt(call)]?.variations[call % VARIATIONS_PER_PRODUCT]?.sku;

  /** @type {(path: string, total: number | undefined) => Promise<number>} */
  async function list(path, total) {
    const { ms, content } = await site.send(path);
    const answer = JSON.parse(String(content));
    assert.deepEqual(
      [answer.total, answer.items.length > 0, 'facets' in answer],
      [total, true, path.includes('facets')],
      path,
    );
    if (path.startsWith('/variation-lists'))
      for (const item of answer.items)
        assert.equal(item.variationDetailOptions.length, VARIATIONS_PER_PRODUCT, path);
    return ms;
  }
  /** @type {(sku: string | undefined, expected: string | undefined) => Promise<number>} */
  async function lookUp(sku, expected) {
    const { ms, content } = await site.send('/variation-lists/lookup', { references: [{ sku }] });
    assert.equal(JSON.parse(String(content)).options[0]?.sku, expected);
    return ms;
  }
  const search = (/** @type {string} */ path) => (/** @type {number} */ call) =>
    list(path + words[call % words.length], counts[call % words.length]);

  return {
    'Page of 50 products with their variations': (call) =>
      list(`/variation-lists?page=${1 + ((call * 37) % pages)}`, products.length),
    'First page': () => list('/variation-lists', products.length),
    'Last page': () => list(`/variation-lists?page=${pages}`, products.length),
    'Search, 50 products': search('/products?q='),
    'The same with filter counts': search('/products?facets=true&q='),
    'Search, 50 products with their variations': search('/variation-lists?q='),
    'The picker’s search: 20 products, with counts': search('/variation-lists?facets=true&pageSize=20&q='),
    'The picker’s search for a colour': () =>
      list(
        `/variation-lists?facets=true&pageSize=20&q=${colour}`,
        texts.filter((text) => text.includes(colour.toLowerCase())).length,
      ),
    'The picker’s search for a SKU': (call) =>
      list(`/variation-lists?q=${skuAt(call)}&facets=true&pageSize=20`, 1),
    'The picker’s first page, counting everything': () =>
      list('/variation-lists?facets=true&pageSize=20', products.length),
    'The same, filtered by a colour and a size': () =>
      list(`/variation-lists?facets=true&pageSize=20&value=${chosen.map(({ id }) => id).join()}`, inColour),
    'The same, filtered by two colours and a size': () =>
      list(`/variation-lists?facets=true&pageSize=20&value=${three.map(({ id }) => id).join()}`, inEither),
    async 'A search box’s first 50 variations in a colour and a size'() {
      const { ms, content } = await site.send(`/variations/suggestions?q=${colour}+${size}`);
      /** @type {{ sku: string }[]} */
      const items = JSON.parse(String(content)).items;
      assert.deepEqual(
        items.map(({ sku }) => sku),
        skusInBoth.slice(0, 50),
      );
      return ms;
    },
    'The same with their total': () => list(`/variations?q=${colour}+${size}`, skusInBoth.length),
    'Exact SKU': (call) => list(`/variations?sku=${skuAt(call)}`, 1),
    async 'Product detail'(call) {
      const { ms, content } = await site.send(`/products/${placeAt(call) + 1}`);
      const { code, variations } = JSON.parse(String(content));
      assert.deepEqual([code, variations.length], [products[placeAt(call)]?.code, VARIATIONS_PER_PRODUCT]);
      return ms;
    },
    async 'One price update, durable'(call) {
      const [{ id, version }] = (await site.json(`/variations?sku=${skuAt(call)}`)).items;
      const { ms, content } = await site.send(`/variations/${id}`, { version, price: `${call}.07` }, 'PUT');
      assert.equal(JSON.parse(String(content)).price, `${call}.07`);
      return ms;
    },
    async 'One price upsert, durable'(call) {
      const items = [{ sku: skuAt(call), price: `${call}.09` }];
      const { ms, content } = await site.send('/variations/upsert', { items });
      assert.equal(JSON.parse(String(content)).variations.updated, 1);
      return ms;
    },
    async 'Lookup of a known SKU, with 500 bundles'(call) {
      if (call === 0) await addBundles(site, products);
      return lookUp(skuAt(call), skuAt(call));
    },
    'Lookup of an unknown SKU': (call) => lookUp(`NONE-${call}`, undefined),
    'The picker’s search among those bundles': (call) =>
      list(`/bundle-options?pageSize=20&q=SET-${100 + call}`, 1),
  };
}

/** @param {string} data */
async function benchStart(data) {
  /** @type {number[]} */
  const times = [];
  for (let run = 0; run < 5; run += 1) {
    const site = await serve(data, { isIdle: true });
    times.push(site.startMs);
    if (run === 4) {
      await sleep(10_000);
      console.log(`| Memory, idle 10 s after start, MB | ${megabytesHeldBy(site.pid)} | |`);
    }
    await site.close();
  }
  console.log(
    `| Start to first answer | ${percentile(times, 0.5).toFixed(0)} | ${Math.max(...times).toFixed(0)} |`,
  );
}

/** @param {number} count Of products. */
export async function benchCalls(count) {
  const products = productsUpTo(count);
  const data = newFolder();
  for (let first = 0; first < count; first += PRODUCTS_A_FILE)
    varia('import', catalogueFile(products.slice(first, first + PRODUCTS_A_FILE)), '--data', data);
  settle(data);
  const site = await serve(data);
  console.log(
    `\n| ${(count * VARIATIONS_PER_PRODUCT).toLocaleString('en')} variations | Median, ms | p95, ms |\n|---|--:|--:|`,
  );
  for (const [name, call] of Object.entries(await casesFor(site, products))) {
    /** @type {number[]} */
    const times = [];
    for (let number = 0; number < WARM_UP + CALLS; number += 1) times.push(await call(number));
    console.log(
      `| ${name} | ${[0.5, 0.95].map((share) => percentile(times.slice(WARM_UP), share).toFixed(1)).join(' | ')} |`,
    );
  }
  await benchStart(data);
  if (count === 10_000) await benchCrowd(site, products);
  await site.close();
}
