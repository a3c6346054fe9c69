import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { button, openScreen, pick, tray } from './set-up/steps.ts';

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
