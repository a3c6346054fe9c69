import assert from 'node:assert/strict';
import { catalogueFile, newFolder, percentile, productsUpTo, serve, settle, varia } from './site.mjs';

export async function benchFeed() {
  const data = newFolder();
  varia('import', catalogueFile(productsUpTo(10_000)), '--data', data);
  settle(data);
  const site = await serve(data);

  const began = performance.now();
  let after = '';
  let variations = 0;
  for (let more = true; more;) {
    /** @type {{ events: { kind: string }[], next: string, more: boolean }} */
    const page = await site.json(`/feed?limit=1000${after && `&after=${after}`}`);
    variations += page.events.filter(({ kind }) => kind === 'variation').length;
    ({ next: after, more } = page);
  }
  assert.equal(variations, 100_000);
  console.log(`The whole feed: ${((performance.now() - began) / 1000).toFixed(1)} s`);

  for (const [name, path] of Object.entries({
    'An idle poll': `/feed?after=${after}`,
    'An exact SKU': '/variations?sku=BN-000001-01',
  })) {
    const times = [];
    for (let call = 0; call < 120; call += 1) times.push((await site.send(path)).ms);
    console.log(`${name}: ${percentile(times.slice(20), 0.5).toFixed(1)} ms`);
  }
  console.log(`The server's peak memory: ${await site.close()} MB`);
}
