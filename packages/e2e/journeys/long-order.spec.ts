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
  await button(tray(page), 'Show 151 earlier lines').click();
  await expect(tray(page).getByRole('listitem')).toHaveCount(251);
});

test('a host gets each tick of a long order, in order, even when Confirm follows at once', async ({
  page,
  site,
}) => {
  const skus = Array.from({ length: 120 }, (_, index) => `L-${index}`);
  site.importCsv(['Product name,SKU,Price', ...skus.map((sku) => `Long ${sku},${sku},1`)]);
  await openHost(page, site);
  const picker = await mountPicker(page);
  await page.evaluate((all) => picker.setSelection(all.map((sku) => ({ sku, quantity: 1 }))), skus);
  const heard = () =>
    page.evaluate(() => events.slice(2).map((event) => event.replace(/1 × L-.*L-119/, '…')));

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
