import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { expectEvents, mountPicker, openHost, selection } from './set-up/loader.ts';
import {
  button,
  expectAccessible,
  heard,
  logIn,
  openBare,
  orders,
  productNames,
  quantity,
  searchField,
  toggle,
  tray,
} from './set-up/steps.ts';

const [A, B] = ['ALB-AC-RUS-STD', 'ALB-AC-RUS-L'];

test('a bare iframe takes its options and a preselection from the address', async ({ page, site }) => {
  const picker = await openBare(
    page,
    site,
    `/picker/?select=${A}:3&q=alba&category=Seating&option=Size:Standard&customer=NORDLICHT&currency=USD`,
  );
  await logIn(picker);
  await expect(productNames(picker)).toHaveText(['Sessel Alba']);
  await expect(quantity(picker, A)).toHaveValue('3');
  await expect(toggle(picker, B)).toHaveCount(0);
  await expect(picker.getByText('Prices for Nordlicht Wohnen')).toBeVisible();
  await expect(tray(picker).getByLabel('Total')).toHaveText('1,222.68 USD');
  expect(await orders(page)).toEqual([]);

  await searchField(picker).fill('lamp');
  await button(picker, 'Clear search and filters').click();
  await expect(productNames(picker).filter({ hasText: /Stuhl/ }).first()).toBeVisible();
  await expect(productNames(picker).filter({ hasText: /leuchte|Vase|Fenwick/ })).toHaveCount(0);
});

test('a wrong option gives a clear state and an error, not the wrong prices', async ({ page, site }) => {
  const picker = await openBare(page, site, '/picker/?customer=NOBODY');
  await logIn(picker);
  await expect(picker.getByRole('alert')).toContainText('There is no customer with the code "NOBODY"');
  expect(await heard(page, 'pickerError')).toMatchObject([{ code: 'invalid_option' }]);
  await openBare(page, site, '/picker/?max=many');
  await expect(picker.getByRole('alert')).toContainText('max: Expected a whole number from 1');
});

test('max 1 gives radios, and a higher one refuses the line too many', async ({ page, site }) => {
  await openHost(page, site);
  const picker = await mountPicker(page, { max: 1 });
  await picker.getByRole('radio', { name: `Order ${A}` }).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expectEvents(page, ['ready', `user: 1 × ${A}`, `user: 1 × ${B}`]);

  await page.evaluate(() => window.picker.setOptions({ max: 2 }));
  await toggle(picker, A).click();
  await toggle(picker, 'ALB-AC-IVO-L').click();
  await expect(picker.getByText('This order takes at most 2 lines')).toBeVisible();
  expect(await selection(page)).toBe(`1 × ${B}, 1 × ${A}`);
  expect(await page.evaluate(() => failureOf(window.picker.setOptions({ max: 1 })))).toMatch(
    /^invalid_option: max/,
  );
});

test('another customer re-prices the lines, but not the host’s own, and a refused change changes nothing', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const lines = [
    { sku: A, quantity: 1, price: '443', priceSource: 'catalogue' },
    { sku: B, quantity: 1, price: '500' },
    { sku: 'FEN-AC-MOS-OAK-STD', quantity: 1 },
  ];
  const picker = await mountPicker(page, { customer: 'HARBOUR', selection: lines });
  await page.evaluate(() => window.picker.setOptions({ customer: 'LINDEN' }));
  expect((await page.evaluate(() => window.picker.getSelection())).lines).toMatchObject([
    { price: '323.73', currency: 'GBP' },
    { price: '500', currency: 'USD' },
    { unavailable: true },
  ]);
  expect(await page.evaluate(() => events)).toEqual(['ready', expect.stringMatching(/^host: /)]);

  for (const changes of [{ currency: 'XXX', theme: 'dark' }, { customer: 'NOBODY' }, { contextId: 'other' }])
    expect(await page.evaluate((given) => failureOf(window.picker.setOptions(given)), changes)).toMatch(
      /^(invalid_option|token_failed)/,
    );
  await searchField(picker).fill('alba');
  await expect(productNames(picker)).toHaveCount(1);
  await expect(picker.getByRole('article')).toContainText('323.73 GBP');
  await expect(picker.getByText('could not be renewed')).toBeHidden();
  await expect(picker.locator('html')).not.toHaveCSS('color-scheme', 'dark');
});

for (const theme of ['light', 'dark']) {
  test(`a ${theme} picker in an awkward accent stays accessible, matrix and all`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme: theme === 'dark' ? 'light' : 'dark' });
    await page.goto(`${site.url}/picker/?theme=${theme}&accent=${theme === 'dark' ? '003' : 'fc0'}&q=oslo`);
    await logIn(page);
    await button(page, 'Matrix').click();
    await quantity(page, 'OSL-CH-OAK-STD').fill('3');
    await expect(page.locator('body')).toHaveCSS(
      'background-color',
      theme === 'dark' ? 'rgb(20, 21, 22)' : 'rgb(246, 246, 244)',
    );
    await expect(button(page, 'Matrix')).not.toHaveCSS('color', /rgb\((23, 105, 90|92, 200, 173)\)/);
    await expectAccessible(page);
  });
}

test('with auto-height the frame follows its content both ways, and a dialog opens in view', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const picker = await mountPicker(page, { autoHeight: true });
  const height = async () => (await page.locator('iframe').boundingBox()).height;
  await expect.poll(height).toBeGreaterThan(3000);
  await button(picker, 'Paste lines').click();
  await expect(picker.getByRole('dialog')).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await searchField(picker).fill(A);
  await expect.poll(height).toBe(480);
});
