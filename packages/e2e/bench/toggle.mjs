import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { findBrowser, quietFlags } from '../scripts/find-browser.mjs';
import { catalogueFile, newFolder, PASSWORD, percentile, productsUpTo, serve, varia } from './site.mjs';

/** From the click until the frame after it has been painted, in the picker, with the processor slowed four times. @param {number} count Of lines in the order. */
export async function benchToggle(count) {
  const [products, data] = [productsUpTo(200), newFolder()];
  varia('import', catalogueFile(products), '--data', data);
  const site = await serve(data);
  const references = products
    .flatMap(({ variations }) => variations.map(({ sku }) => ({ sku })))
    .slice(0, count);
  /** @type {object[]} */
  const options = (await site.json('/variation-lists/lookup', { references })).options;

  const browser = await chromium.launch({ executablePath: await findBrowser(), args: quietFlags });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site.url}/picker/`);
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  const toggles = page.getByRole('checkbox', { name: /^Order / });
  await toggles.first().waitFor();
  await page.evaluate(
    (lines) => localStorage.setItem('orderForErp', lines),
    JSON.stringify(options.map((option) => ({ ...option, quantity: 1 }))),
  );
  await page.reload({ waitUntil: 'networkidle' });
  await page
    .getByRole('region', { name: 'Picked lines' })
    .getByText(`${count.toLocaleString('en')} lines`)
    .first()
    .waitFor();
  const elements = (await toggles.elementHandles()).slice(0, 4);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });

  /** @type {number[]} */
  const times = [];
  for (let click = 0; click < 48; click += 1) {
    const toggle = elements[(click >> 1) % elements.length] ?? assert.fail();
    const before = await toggle.getAttribute('aria-checked');
    const painted = await page.evaluateHandle(() => ({
      /** @type {Promise<number>} */
      time: new Promise((resolve) => {
        addEventListener(
          'click',
          ({ timeStamp }) =>
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
          { once: true, capture: true },
        );
      }),
    }));
    await toggle.click();
    times.push(await painted.evaluate(({ time }) => time));
    assert.notEqual(await toggle.getAttribute('aria-checked'), before);
    await page.waitForTimeout(400);
  }
  const [median, p95] = [0.5, 0.95].map((share) => percentile(times.slice(8), share).toFixed(0));
  console.log(
    `\nA toggle with ${count.toLocaleString('en')} lines in the order: median ${median} ms, p95 ${p95} ms.`,
  );
  await browser.close();
  await site.close();
}
