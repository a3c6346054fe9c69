import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { catalogueFile, fileForm, newFolder, percentile, productsUpTo, serve, varia } from './site.mjs';

/** @type {(file: string, count: number) => ReturnType<typeof varia> & { data: string }} */
function imported(file, count) {
  const data = newFolder();
  const run = varia('import', file, '--data', data);
  assert.match(run.stdout, new RegExp(`Variations: ${count.toLocaleString('en')} created`));
  return { ...run, data };
}

/** As the screen does it, while another user searches. @type {(file: string, count: number) => Promise<void>} */
async function throughServer(file, count) {
  const site = await serve(newFolder());
  const { id } = await site.json('/import-files', fileForm('catalogue.csv', readFileSync(file)));
  const { fingerprint } = await site.json(`/import-files/${id}/preview`, {});
  const applying = site.send(`/import-files/${id}/apply`, { fileName: 'catalogue.csv', fingerprint });
  const searches = [];
  while (!(await Promise.race([applying, sleep(50)]))) searches.push((await site.send('/products?q=oak')).ms);
  assert.equal((await site.json('/variations')).total, count);
  const meanwhile = `searches meanwhile: median ${percentile(searches, 0.5).toFixed(0)} ms, slowest ${Math.max(...searches).toFixed(0)} ms`;
  console.log(
    `| The same through the server, after its preview; ${meanwhile} | ${((await applying).ms / 1000).toFixed(1)} | ${await site.close()} |`,
  );
}

export async function benchImports() {
  console.log('\n| Import into an empty installation | Seconds | Peak memory, MB |\n|---|--:|--:|');
  const print = (/** @type {string} */ what, /** @type {ReturnType<typeof varia>} */ run) =>
    console.log(`| ${what} | ${run.seconds.toFixed(1)} | ${run.megabytes} |`);
  for (const count of [10_000, 100_000]) {
    const file = catalogueFile(productsUpTo(count / 10));
    const runs = Array.from({ length: count < 100_000 ? 5 : 1 }, () => imported(file, count)).toSorted(
      (a, b) => a.seconds - b.seconds,
    );
    const median = runs[runs.length >> 1] ?? assert.fail();
    print(`${count.toLocaleString('en')} variations, Shopify CSV`, median);
    await throughServer(file, count);
    for (const format of ['csv', 'xlsx']) {
      const exported = join(newFolder(), `all.${format}`);
      const { seconds } = varia('export', exported, '--data', median.data);
      print(`Their export as .${format}, written in ${seconds.toFixed(1)} s`, imported(exported, count));
    }
  }
}
