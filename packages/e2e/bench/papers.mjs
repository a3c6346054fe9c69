import assert from 'node:assert/strict';
import { catalogueFile, newFolder, percentile, productsUpTo, serve, varia } from './site.mjs';

const DOWNLOADS = 30;

/** The paper of an order of ten lines: the first after the server's start, the later ones, and many at once. */
export async function benchPapers() {
  const products = productsUpTo(10);
  const data = newFolder();
  varia('import', catalogueFile(products), '--data', data);
  const site = await serve(data);
  const customer = await site.json('/customers', { name: 'Buyer', code: 'BUYER' });
  const lines = products.map(({ variations }) => ({ sku: variations[0]?.sku, quantity: 10 }));
  const order = await site.json('/orders', { customerId: customer.id, lines });

  console.log(
    `\n| An order’s paper, ms | First | Later, median | The last of ${DOWNLOADS} at once |\n|---|--:|--:|--:|`,
  );
  for (const [format, mark] of Object.entries({ csv: 'SKU', pdf: '%PDF' })) {
    async function download() {
      const { ms, content } = await site.send(`/orders/${order.id}/file?format=${format}`);
      assert.ok(content.includes(mark));
      return ms;
    }
    const first = await download();
    const later = [];
    while (later.length < DOWNLOADS) later.push(await download());
    const atOnce = await Promise.all(Array.from({ length: DOWNLOADS }, download));
    const figures = [first, percentile(later, 0.5), Math.max(...atOnce)];
    console.log(`| ${format} | ${figures.map((ms) => ms.toFixed(0)).join(' | ')} |`);
  }
  await site.close();
}
