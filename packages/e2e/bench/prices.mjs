import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newFolder, percentile, productsUpTo, serve, settle, varia } from './site.mjs';

/** A supplier's catalogue: each variation has a cost in dong and a carton of its own, and no price. */
function costedCsv(/** @type {number} */ count) {
  const rows = productsUpTo(count).flatMap(({ code, name, variations }, index) =>
    variations.map(({ sku, colour, size, price }, place) =>
      [
        code,
        name,
        sku,
        colour,
        size,
        Number(price) * 14_000,
        'VND',
        4 + place,
        2,
        `${40 + (index % 60)}x${30 + place}x50`,
        1.5,
        'Board',
        'Wrapped',
      ].join(),
    ),
  );
  return [
    'Product code,Product name,SKU,Option: Colour,Option: Size,Cost,Cost currency,Net weight (kg),Pieces per carton,Carton size (cm),Carton tare (kg),Carton type,Packing style',
    ...rows,
  ].join('\n');
}

/** @param {Awaited<ReturnType<typeof serve>>} site */
async function pageMs(site) {
  const times = [];
  for (let call = 0; call < 40; call += 1)
    times.push((await site.send(`/variation-lists?page=${1 + ((call * 37) % 200)}`)).ms);
  return times.slice(10);
}

export async function benchPrices() {
  const data = newFolder();
  const count = 10_000;
  const site = await serve(data);
  await site.json('/currencies', { code: 'VND', name: 'Dong', perBase: '26320' });
  await site.json('/carton-types', { name: 'Board', pricePerM2: '0.8' });
  const { id } = await site.json('/partial-costs', { name: 'Breakage', basis: 'percent', rate: '1.5' });
  await site.json('/packing-styles', { name: 'Wrapped', partialCostIds: [id] });
  const file = join(newFolder(), 'costs.csv');
  writeFileSync(file, costedCsv(count));
  varia('import', file, '--data', data);
  settle(data);

  /** Times a call, and the slowest read that is made meanwhile. @type {(name: string, path: string, body: object) => Promise<void>} */
  async function timed(name, path, body) {
    const state = { isOver: false };
    const call = site.send(path, { products: {}, ...body }).finally(() => (state.isOver = true));
    const reads = [];
    while (!state.isOver)
      reads.push((await sleep(50).then(() => site.send('/variations?sku=BN-000001-01'))).ms);
    const { ms, content } = await call;
    assert.equal(JSON.parse(String(content)).variations, count * 10, name);
    console.log(`${name}: ${(ms / 1000).toFixed(1)} s, slowest read ${Math.max(...reads).toFixed(0)} ms`);
  }
  const settings = {
    includesPacking: true,
    cbmCharge: '25',
    chargeCurrency: 'USD',
    marginPercent: '30',
    currency: 'USD',
    rounding: 'ending',
    roundTo: '0.90',
  };
  await timed('Preview from cost', '/prices/from-cost', { settings, dryRun: true });
  await timed('First prices from cost', '/prices/from-cost', { settings });
  await timed('New prices from cost', '/prices/from-cost', {
    settings: { ...settings, marginPercent: '45' },
  });
  await timed('A percentage', '/products/bulk', { action: { kind: 'pricePercent', percent: '5' } });
  console.log(
    `Filter by margin: ${(await site.send('/products?marginBelow=48&facets=true&costing=true')).ms.toFixed(0)} ms`,
  );

  // The same catalogue without price rows runs beside it, and the two are timed in turns.
  const plainData = newFolder();
  const backup = join(newFolder(), 'plain.backup');
  varia('backup', backup, '--data', data);
  varia('restore', backup, '--data', plainData);
  for (const minQuantity of [10, 100, 1000])
    await timed(`A break from ${minQuantity}`, '/products/bulk', {
      action: { kind: 'priceBreak', minQuantity, percent: -2 * Math.log10(minQuantity) },
    });
  const plain = await serve(plainData);
  const without = [];
  const withRows = [];
  for (let round = 0; round < 5; round += 1) {
    without.push(...(await pageMs(plain)));
    withRows.push(...(await pageMs(site)));
  }
  console.log(
    `Picker's page: ${percentile(without, 0.5).toFixed(1)} ms, and ${percentile(withRows, 0.5).toFixed(1)} ms with three rows on each variation`,
  );
  await Promise.all([plain.close(), site.close()]);
}
