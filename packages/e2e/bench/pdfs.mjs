import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import sharp from 'sharp';
import {
  catalogueFile,
  fileForm,
  megabytesHeldBy,
  newFolder,
  percentile,
  productsUpTo,
  serve,
  varia,
} from './site.mjs';

const COUNT = 2000;

/** Soft noise, which compresses about as a photograph does. No two are alike. @param {number} index */
function photograph(index) {
  const noise = Buffer.from(
    Array.from(
      { length: 3 * 96 * 96 },
      (_, at) => 90 + (Math.imul((at + 1) * (index + 3), 0x9e3779b1 + at) >>> 25),
    ),
  );
  return sharp(noise, { raw: { width: 96, height: 96, channels: 3 } })
    .resize(1200, 1200)
    .jpeg()
    .toBuffer();
}

/** The typesetter alone, on 200 tiles of a photograph, a name and a price, six to a page. */
async function bareSeconds() {
  const compiler = NodeCompiler.create({ workspace: '/bare' });
  for (let index = 0; index < 200; index += 1)
    compiler.mapShadow(
      `/bare/${index}.jpg`,
      await sharp(await photograph(index))
        .resize(640)
        .jpeg()
        .toBuffer(),
    );
  const mainFileContent =
    '#grid(columns: 2, gutter: 6mm, ..range(200).map(i => block(breakable: false)[#image(str(i) + ".jpg", height: 60mm) *Product #i* \\ 38.50 USD]))';
  const start = performance.now();
  compiler.pdf({ mainFileContent }, { pdfTags: false });
  return (performance.now() - start) / 1000;
}

/** Each PDF on a server that has just started. */
export async function benchMemory() {
  const { data, site: first, ids: productIds } = await serveWithPhotographs();
  await first.close();
  /** @type {Record<string, (site: Awaited<ReturnType<typeof serve>>) => Promise<unknown>>} */
  const prints = {
    'Trade catalogue, 2,000 products': (site) => site.send('/catalogues/render', { template: 2, productIds }),
    'Lookbook, 2,000 products': (site) => site.send('/catalogues/render', { template: 1, productIds }),
    async 'Packing list, 5,000 lines'(site) {
      const references = productsUpTo(500).flatMap(({ variations }) =>
        variations.map(({ sku }) => ({ sku, quantity: 6 })),
      );
      const packing = {
        piecesPerCarton: 2,
        cartons: [{ lengthCm: 60, widthCm: 40, heightCm: 30, tareKg: 1 }],
      };
      /** @type {{ lines: object[] }} */
      const { lines } = await site.json('/packing/lines', { lines: references });
      const { id } = await site.json('/packing-lists', {
        lines: lines.map((line, index) => ({
          ...line,
          key: `line-${index}`,
          buyerOrder: '',
          buyerItem: '',
          containerKey: null,
          packing,
          netWeightKg: 4,
        })),
      });
      return site.send(`/packing-lists/${id}/file?format=pdf`);
    },
  };
  console.log(
    '\n| Memory, MB | The server before | Peak of the job | Peak of the server | The server 10 s after |\n|---|--:|--:|--:|--:|',
  );
  for (const [name, print] of Object.entries(prints)) {
    const site = await serve(data);
    const before = megabytesHeldBy(site.pid);
    await print(site);
    await sleep(10_000);
    const after = megabytesHeldBy(site.pid);
    await site.close();
    console.log(`| ${name} | ${before} | ${site.peaks().join(' | ')} | ${after} |`);
  }
}

/** A server whose products have a photograph each. */
async function serveWithPhotographs() {
  const data = newFolder();
  varia('import', catalogueFile(productsUpTo(COUNT)), '--data', data);
  const site = await serve(data);
  const ids = Array.from({ length: COUNT }, (_, index) => index + 1);
  const attachments = await Promise.all(
    [0, 1].map(async (lane) => {
      const own = [];
      for (const productId of ids.filter((id) => id % 2 === lane))
        own.push({
          productId,
          imageId: (await site.json('/images', fileForm(`${productId}.jpg`, await photograph(productId)))).id,
        });
      return own;
    }),
  );
  await site.send('/images/attach', { attachments: attachments.flat() });
  return { data, site, ids };
}

export async function benchPdfs() {
  const { site, ids } = await serveWithPhotographs();

  console.log(`\nThe bare typesetter: ${(await bareSeconds()).toFixed(2)} s`);
  console.log(
    '\n| Catalogue | First time, s | After that, s | Pages | MB | Preview after an edit, s |\n|---|--:|--:|--:|--:|--:|',
  );
  for (const count of [200, COUNT]) {
    const runs = count < COUNT ? 3 : 1;
    for (const template of [1, 2]) {
      const design = { template, productIds: ids.slice(0, count) };
      const { ms: first, content } = await site.send('/catalogues/render', design);
      const { pageCount } = await site.json('/catalogues/preview', design);
      assert.match(content.toString('latin1'), new RegExp(`/Count ${pageCount}\\b`));
      const edits = [];
      const later = [];
      for (let run = 0; run < runs; run += 1)
        edits.push((await site.send('/catalogues/preview', { ...design, greeting: `Edit ${run}` })).ms);
      for (let run = 0; run < runs; run += 1) later.push((await site.send('/catalogues/render', design)).ms);
      const [cold, warm, edit] = [first, percentile(later, 0.5), percentile(edits, 0.5)].map((ms) =>
        (ms / 1000).toFixed(1),
      );
      console.log(
        `| ${template === 1 ? 'Lookbook' : 'Trade'}, ${count.toLocaleString('en')} products | ${cold} | ${warm} | ${pageCount} | ${(content.length / 1e6).toFixed(1)} | ${edit} |`,
      );
    }
  }
  await site.close();
}
