import assert from 'node:assert/strict';
import { percentile } from './site.mjs';

const CLIENTS = 50;
const SECONDS = 30;

/**
 * Each client searches, reads a variation of its own and raises its price by one. Five share each product. Any error stops the run.
 *
 * @param {Awaited<ReturnType<typeof import('./site.mjs').serve>>} site
 * @param {ReturnType<typeof import('./site.mjs').productsUpTo>} products
 */
export async function benchCrowd(site, products) {
  const end = performance.now() + SECONDS * 1000;
  /** @type {number[]} */
  const reads = [];
  /** @type {number[]} */
  const writes = [];

  /** @param {number} number */
  async function client(number) {
    const { kind, variations } = products[Math.floor(number / 5)] ?? assert.fail();
    const own = async () => (await site.json(`/variations?sku=${variations[number % 5]?.sku}`)).items[0];
    const first = await own();
    let count = 0;
    for (; performance.now() < end; count += 1) {
      reads.push((await site.send(`/variation-lists?q=${kind}&pageSize=20&facets=true`)).ms);
      const { id, version, price } = await own();
      writes.push(
        (await site.send(`/variations/${id}`, { version, price: (Number(price) + 1).toFixed(2) }, 'PUT')).ms,
      );
    }
    const { version, price } = await own();
    assert.deepEqual([version, price], [first.version + count, (Number(first.price) + count).toFixed(2)]);
  }
  await Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number)));
  const described = (/** @type {number[]} */ times) =>
    `${times.length.toLocaleString('en')} (median ${percentile(times, 0.5).toFixed(0)} ms, p95 ${percentile(times, 0.95).toFixed(0)})`;
  console.log(
    `\n${CLIENTS} clients for ${SECONDS} s: no error and no lost write. Searches: ${described(reads)}. Writes: ${described(writes)}.`,
  );
}
