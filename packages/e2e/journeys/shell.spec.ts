import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  expectAccessible,
  logIn,
  productNames,
  quantity,
  searchField,
  toggle,
  tray,
} from './set-up/steps.ts';

const SKU = 'ALB-AC-RUS-STD';
const rows = (page) => page.getByRole('table', { name: 'Products' }).locator('tbody tr');
const follow = (page, name) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name }).click();

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url);
  await logIn(page);
  await expect(rows(page)).toHaveCount(50);
});

test('a plain path keeps its page and its search, and ends up in the hash form', async ({ page, site }) => {
  const screens = {
    '/product/list/page/2': '51–60 of 60',
    '/product/list/search/page/1?q=oslo': '1–1 of 1',
    '/product/variation-follow-product/page/3': '41–58 of 58',
    '/no/such/screen': 'Page not found',
  };
  for (const [address, text] of Object.entries(screens)) {
    await page.goto(site.url + address);
    await expect(page.getByRole('main').getByText(text)).toBeVisible();
    await expect(page).toHaveURL(`${site.url}/#${address}`);
  }
});

test('the search is remembered on coming back to the list, until it is cleared', async ({ page, site }) => {
  await searchField(page).pressSequentially('oslo', { delay: 150 });
  await expect(rows(page)).toHaveCount(1);
  await expect(searchField(page)).toBeFocused();
  await rows(page).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Oslo chair');

  await follow(page, 'Products');
  await expect(page).toHaveURL(`${site.url}/#/product/list/search/page/1?q=oslo`);
  await button(page, 'Clear text').click();
  await expect(rows(page)).toHaveCount(50);
  await page.reload();
  await expect(rows(page)).toHaveCount(50);
});

test('a screen’s code is fetched when it is first opened, and the page scrolls back to the top', async ({
  page,
}) => {
  await page.evaluate(() => scrollTo(0, 900));
  const script = page.waitForRequest(/assets\/variation-screen-.*\.js/);
  await follow(page, 'Variations');
  await script;
  await expect(productNames(page)).toHaveCount(20);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.evaluate(() => scrollTo(0, 900));
  await follow(page, 'Variations');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the three lists are separate, last, and stay in step across tabs', async ({ page, context }) => {
  await follow(page, 'Variations');
  const tab = await context.newPage();
  await tab.goto(page.url());
  await expect(toggle(tab, SKU, 'Packing list')).not.toBeChecked();

  await toggle(page, SKU).click();
  await page.getByRole('radio', { name: 'Packing list' }).check();
  await quantity(page, SKU).fill('40');
  await expect(toggle(tab, SKU, 'Packing list')).toBeChecked();
  await expect(quantity(tab, SKU)).toHaveValue('1');
  await toggle(tab, SKU).click();
  await expect(toggle(page, SKU)).not.toBeChecked();

  await page.reload();
  await page.getByRole('radio', { name: 'Packing list 1' }).check();
  await expect(tray(page)).toContainText('1 line · 40 pieces');
  await expect(toggle(page, SKU, 'Bundle')).not.toBeChecked();
});

for (const colorScheme of ['light', 'dark']) {
  test(`its screens are accessible in ${colorScheme}, and fit a phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await button(page, 'Menu').click();
    await follow(page, 'Variations');
    await toggle(page, SKU).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await page.setViewportSize({ width: 1440, height: 900 });
    await expect(tray(page)).toBeVisible();
    await expectAccessible(page);
  });
}
