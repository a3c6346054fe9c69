import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { mountPicker, openHost } from './set-up/loader.ts';
import { button, openScreen, pick, toggle, tray } from './set-up/steps.ts';

test('a long order folds its earlier lines, and is summed and stored like a short one', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/product/variation-follow-product');
  const headers = {
    authorization: `Bearer ${await page.evaluate(() => JSON.parse(localStorage.token).value)}`,
  };
  const { items } = await (
    await page.request.get(`${site.url}/api/variation-lists?pageSize=25`, { headers })
  ).json();
  const lines = items
    .flatMap(({ variationDetailOptions, ...product }) =>
      variationDetailOptions.map((option) => ({ ...option, product, quantity: 1 })),
    )
    .slice(0, 250);
  await page.evaluate((text) => localStorage.setItem('orderForErp', text), JSON.stringify(lines));
  await page.reload();
  await pick(page, 'OSL-CH-OAK-STD');
  await expect(tray(page)).toContainText('251 lines');
  await expect(tray(page).getByRole('listitem')).toHaveCount(100);
  await page.reload();
  const hinted = lines
    .slice(0, 151)
    .filter(({ minimumOrderQuantity, packing }) => minimumOrderQuantity > 1 || packing?.piecesPerCarton > 1);
  await button(tray(page), `Show 151 earlier lines, ${hinted.length} with a hint`).press('Enter');
  await expect(tray(page).getByRole('listitem')).toHaveCount(251);
  await expect(tray(page)).toBeFocused();
});

async function openLongOrder(page, site, length) {
  const skus = Array.from({ length }, (_, index) => `L-${index}`);
  site.importCsv(['Product name,SKU,Price', ...skus.map((sku) => `Long ${sku},${sku},1`)]);
  await openHost(page, site);
  const picker = await mountPicker(page);
  await page.evaluate((all) => picker.setSelection(all.map((sku) => ({ sku, quantity: 1 }))), skus);
  const heard = () =>
    page.evaluate(() => events.slice(2).map((event) => event.replace(/1 × L-.*L-\d+/, '…')));
  return { picker, heard };
}

test('a folded order stays folded as lines are removed', async ({ page, site }) => {
  const { picker } = await openLongOrder(page, site, 200);
  await button(picker, 'Remove L-150').click();
  await expect(button(picker, 'Show 99 earlier lines')).toBeVisible();
});

test('no call of the host overtakes a tick that has not been painted yet', async ({ page, site }) => {
  const { picker, heard } = await openLongOrder(page, site, 120);
  await toggle(picker, 'ALB-AC-RUS-STD').evaluate(() => {
    // As on a very slow machine: nothing that waits for a frame or a timer gets its turn.
    const soon = setTimeout;
    window.setTimeout = (act, ms) => (ms > 0 ? 0 : soon(act));
    window.requestAnimationFrame = () => 0;
  });
  for (const [sku, call] of [
    ['ALB-AC-RUS-STD', 'confirm'],
    ['ALB-AC-RUS-L', 'cancel'],
  ]) {
    await toggle(picker, sku).dispatchEvent('click');
    await page.evaluate((name) => window.picker[name](), call);
  }
  expect(await heard()).toEqual([
    'user: …, 1 × ALB-AC-RUS-STD',
    'confirm: …, 1 × ALB-AC-RUS-STD',
    'user: …, 1 × ALB-AC-RUS-STD, 1 × ALB-AC-RUS-L',
    'user: …, 1 × ALB-AC-RUS-STD',
    'cancel',
  ]);
});

test('a host gets each tick of a long order, in order, even when Confirm follows at once', async ({
  page,
  site,
}) => {
  const { picker, heard } = await openLongOrder(page, site, 120);
  await toggle(picker, 'ALB-AC-RUS-STD').click();
  await expect.poll(heard).toEqual(['user: …, 1 × ALB-AC-RUS-STD']);
  await button(picker, 'Confirm').evaluate((confirm) => {
    for (const sku of ['ALB-AC-RUS-L', 'ALB-AC-RUS-STD'])
      document.querySelector(`[aria-label="Order ${sku}"]`).click();
    confirm.click();
  });
  await expect
    .poll(heard)
    .toEqual([
      'user: …, 1 × ALB-AC-RUS-STD',
      'user: …, 1 × ALB-AC-RUS-STD, 1 × ALB-AC-RUS-L',
      'user: …, 1 × ALB-AC-RUS-L',
      'confirm: …, 1 × ALB-AC-RUS-L',
    ]);
});
