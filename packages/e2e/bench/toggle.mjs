import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { findBrowser, quietFlags } from '../../tooling/scripts/find-browser.mjs';
import { catalogueFile, newFolder, PASSWORD, percentile, productsUpTo, serve, varia } from './site.mjs';

/** As long as a finger holds the button. */
const PRESS_MS = 80;

/** From the click until the frame after it has been painted, in the picker, with the processor slowed four times. @param {number} count Of lines in the order. */
export async function benchToggle(count) {
  const products = productsUpTo(200);
  const data = newFolder();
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

  const ticks = [];
  const trays = [];
  for (let click = 0; click < 48; click += 1) {
    const toggle = elements[(click >> 1) % elements.length] ?? assert.fail();
    const { x, y } = (await toggle.boundingBox()) ?? assert.fail();
    await page.mouse.move(x + 10, y + 10);
    await page.waitForTimeout(200);
    const painted = await toggle.evaluateHandle((box) => {
      /** @type {Promise<number>} */
      const clicked = new Promise((resolve) =>
        addEventListener('click', ({ timeStamp }) => resolve(timeStamp), { once: true, capture: true }),
      );
      /** @type {(node: Node, change: MutationObserverInit) => Promise<number>} */
      const afterChangeOf = (node, change) =>
        new Promise((resolve) =>
          new MutationObserver((_, observer) => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(async () => resolve(performance.now() - (await clicked))));
          }).observe(node, change),
        );
      const total = /** @type {Node} */ (document.querySelector('[data-tray] footer'));
      return {
        times: Promise.all([
          afterChangeOf(box, { attributeFilter: ['aria-checked'] }),
          afterChangeOf(total, { subtree: true, characterData: true }),
        ]),
      };
    });
    // Playwright's own click would run its checks in the slowed page, and be timed with it.
    await page.mouse.click(x + 10, y + 10, { delay: PRESS_MS });
    const [tick, tray] = await painted.evaluate(({ times }) => times);
    ticks.push(tick);
    trays.push(tray);
    await page.waitForTimeout(400);
  }
  const described = (/** @type {number[]} */ times) =>
    `${percentile(times.slice(8), 0.5).toFixed(0)} ms (p95 ${percentile(times.slice(8), 0.95).toFixed(0)})`;
  console.log(
    `\nWith ${count.toLocaleString('en')} lines in the order, a toggle is painted after ${described(ticks)}, and the new total after ${described(trays)}.`,
  );
  await browser.close();
  await site.close();
}
