import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { button, expectAccessible, logIn, productNames, searchField, toggle, tray } from './set-up/steps.ts';

const [A, B] = ['ALB-AC-RUS-STD', 'ALB-AC-RUS-L'];
const rows = (page) => page.getByRole('article').getByRole('listitem');

test.beforeEach(async ({ page, site }) => {
  await page.goto(`${site.url}/picker/`);
  await logIn(page);
  await expect(productNames(page)).toHaveCount(20);
});

test('a barcode finds its one variation, with swatch, SKU, size and price', async ({ page }) => {
  await searchField(page).fill('2004170100018');
  await expect(rows(page)).toHaveText([/Oak · Standard.*OSL-CH-OAK-STD.*50 × 50 × 78 cm.*118.00 USD/]);
  await expect(rows(page).locator('[style*=background-color]')).toHaveCount(1);
  await button(page, 'Show all 10').click();
  await expect(rows(page)).toHaveCount(10);
});

test('filters show counts, narrow products and their variations, and reset the page', async ({ page }) => {
  await expect(page.getByRole('article', { name: 'Arden sideboard' })).toContainText('Exclusive');
  await button(page, 'Next page').click();
  await expect(page.getByText('21–40 of 58')).toBeVisible();

  await button(page, 'Category').click();
  await page.getByRole('checkbox', { name: 'Mirrors 2' }).click();
  await expect(page.getByText('1–2 of 2')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Category: Mirrors')).toBeFocused();

  await button(page, 'Clear filters').click();
  await button(page, 'Finish').click();
  await page.getByRole('checkbox', { name: /^Walnut/ }).click();
  await expect(rows(page).first()).toContainText('Walnut');
  await expect(rows(page).filter({ hasNotText: 'Walnut' })).toHaveCount(0);
});

test('an order can be made by keyboard alone', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('/');
  await page.keyboard.type('alba');
  await expect(productNames(page)).toHaveCount(1);
  await press('ArrowDown', 'Enter', 'ArrowDown', 'Space', 'Tab', '1', '2', 'ArrowUp', '3', 'ArrowUp');
  await expect(searchField(page)).toBeFocused();
  await expect(tray(page)).toContainText('2 lines · 15 pieces');

  await press('Tab', 'Enter', 'Tab', 'Tab', 'Enter');
  await expect(toggle(page, A)).not.toBeChecked();
  await expect(button(page, `Remove ${B}`)).toBeFocused();
});

for (const colorScheme of ['light', 'dark']) {
  test(`it is accessible in ${colorScheme}, and works at 360 px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await toggle(page, A).click();
    await expectAccessible(page);

    await page.setViewportSize({ width: 360, height: 640 });
    const bar = page.getByRole('button', { name: 'Order 1 line 443.00 USD' });
    await expect(bar).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await bar.click();
    await button(page, `One more of ${A}`).click();
    await expect(tray(page).getByLabel('Total')).toHaveText('886.00 USD');
    await expectAccessible(page);
  });
}
