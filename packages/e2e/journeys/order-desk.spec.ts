import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { callAs, choose, field, openScreen, pick, toggle, tray } from './set-up/steps.ts';

const OSLO = 'OSL-CH-OAK-STD';

test('a line without an exchange rate is refused by name, on a phone', async ({ page, site }) => {
  await openScreen(page, site, '/order/list');
  await callAs(page, 'POST', '/currencies', { code: 'CHF', name: 'Franc' });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${site.url}/#/order/detail/new?customer=1&currency=CHF&adding=true`);
  await pick(page, OSLO);
  await expect(
    page.getByText(`${OSLO} is priced in USD, and there is no exchange rate from that to CHF.`),
  ).toBeVisible();
  await expect(toggle(page, OSLO)).not.toBeChecked();
  for (const [path, name] of [
    ['/order/detail/1', 'OR-00001'],
    ['/packing/list/detail/1', 'PL-00001'],
  ]) {
    await page.goto(`${site.url}/#${path}`);
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await expect(field(page, `Quantity of ${OSLO}`)).toHaveValue('121');
    const { x, width } = await field(page, `Quantity of ${OSLO}`).boundingBox();
    expect(
      Math.max(x + width, await page.evaluate(() => document.documentElement.scrollWidth)),
    ).toBeLessThanOrEqual(390);
  }
});

test('variations are ticked for a customer, who is still chosen after a reload', async ({ page, site }) => {
  await openScreen(page, site, '/product/variation-follow-product');
  await pick(page, OSLO);
  await choose(page, 'Ticking for', 'linden');
  await expect(tray(page).getByLabel('Total')).toHaveText('86.23 GBP');
  await page.reload();
  await expect(tray(page).getByLabel('Total')).toHaveText('86.23 GBP');
});
