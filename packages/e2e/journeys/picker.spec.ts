import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { intercept } from './set-up/network.ts';
import {
  button,
  expectAccessible,
  logIn,
  pick,
  productNames,
  quantity,
  searchField,
  toggle,
  tray,
} from './set-up/steps.ts';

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

test('a bad quantity is explained and stays, the line keeps its own, and 0 removes the line', async ({
  page,
}) => {
  await quantity(page, A).fill('7');
  await quantity(page, B).focus();
  await quantity(page, A).focus();
  await page.keyboard.type('2,5');
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number: pcs has no decimals');
  await page.keyboard.press('Tab');
  await expect(quantity(page, A)).toHaveValue('2,5');
  await expect(page.getByLabel(`Line quantity, ${A}`)).toHaveValue('7');

  await quantity(page, A).fill('0');
  await page.keyboard.press('Enter');
  await expect(toggle(page, A)).not.toBeChecked();
});

test('totals are per currency, and say when a price is missing', async ({ page, site }) => {
  site.importCsv(
    ['Handle,Title,Variant SKU,Variant Price', 'zabuton,Zabuton,ZAB-1,4200', 'noren,Noren,NRN-1,'],
    '--currency',
    'JPY',
  );
  for (const sku of [A, 'ZAB-1', 'NRN-1']) await pick(page, sku);
  await expect(tray(page).getByLabel('Total')).toHaveText(
    '4,200 JPY443.00 USDIncomplete: 1 line without a price',
  );
});

test('a product of 500 variations shows a few at a time, and can be narrowed', async ({ page, site }) => {
  const variations = Array.from(
    { length: 500 },
    (_, index) =>
      `big,Modular sofa,Cloth,C${index % 50},Width,${100 + Math.floor(index / 50)} cm,BIG-${index}`,
  );
  site.importCsv([
    'Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU',
    ...variations,
  ]);
  await searchField(page).fill('modular');
  await expect(rows(page)).toHaveCount(24);
  await button(page, 'Show 50 more').click();
  await expect(toggle(page, 'BIG-24')).toBeFocused();

  await page.getByLabel('Cloth of Modular sofa').selectOption('C49');
  await expect(page.getByText('10 of 500 variations')).toBeVisible();
  await page.getByLabel('Find a variation of').fill('109');
  await expect(rows(page)).toHaveText([/BIG-499/]);
});

test('a late answer never replaces a newer one', async ({ page }) => {
  const held = [];
  await intercept(page, /variation-lists\?.*q=vase/, (route) => void held.push(route));
  await searchField(page).fill('vase');
  await expect.poll(() => held.length).toBe(1);
  await expect(productNames(page)).toHaveCount(20);
  await searchField(page).fill('oslo');
  await expect(productNames(page)).toHaveText(['Oslo chair']);
  await held[0].continue();
  await expect(productNames(page)).toHaveText(['Oslo chair']);
});

test('no matches and a failed load each offer the way out, and the order stays', async ({ page, site }) => {
  await toggle(page, A).click();
  await searchField(page).fill('zeppelin');
  await button(page, 'Clear search and filters').click();
  await expect(searchField(page)).toHaveValue('');

  await site.stop();
  await searchField(page).fill('oslo');
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
  await site.start();
  await button(page, 'Retry').click();
  await expect(productNames(page)).toHaveText(['Oslo chair']);
  await expect(tray(page)).toContainText(A);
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
