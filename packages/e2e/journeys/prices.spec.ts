import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { ALBA, gridRows } from './set-up/grid.ts';
import { intercept } from './set-up/network.ts';
import {
  button,
  callAs,
  choose,
  dialog,
  expectAccessible,
  field,
  heard,
  logIn,
  openBare,
  openScreen,
  quantity,
  save,
  searchField,
  setOrder,
  tray,
  openSettings,
} from './set-up/steps.ts';

const CLOTH = 'TAY-FB-OAT';

test('the picker takes metres, and reprices at a break without asking the server', async ({ page, site }) => {
  const picker = await openBare(page, site, '/picker/');
  await logIn(picker);
  await searchField(picker).fill('Tay');
  await expect(picker.getByRole('list', { name: 'Quantity breaks' }).first()).toHaveText('50+ 21.60');
  await quantity(picker, CLOTH).fill('37,5');
  await expect(tray(picker)).toContainText('12.5 more for 21.60 USD');
  await expect(tray(picker)).toContainText('1 line · 37.5 m');
  await intercept(page, '**/api/**', (route) => route.abort());
  await quantity(picker, CLOTH).fill('50.25');
  await expect(tray(picker).getByLabel('Total')).toHaveText('1,085.40 USD');
  expect((await heard(page)).at(-1).data[0]).toMatchObject({ quantity: 50.25, price: '21.60', unit: 'm' });
  await page.unroute('**/api/**');

  await button(picker, 'Paste lines').click();
  await field(picker, 'Lines').fill(`${CLOTH} 0.1 m\n${CLOTH}\t0,2\nLOF-CU-OAT-S 1.5`);
  await button(picker, 'Add lines').click();
  await expect(picker.getByRole('list', { name: 'Not added' })).toContainText('pcs has no decimals');
  expect((await heard(page)).at(-1).data[0].quantity).toBe(50.55);

  await setOrder(page, [{ sku: CLOTH, quantity: 0.1 + 0.2, price: '30' }]);
  await button(picker, 'Close').click();
  await expect(quantity(picker, CLOTH)).toHaveValue('0.3');
  await quantity(picker, CLOTH).fill('60');
  await expect(tray(picker).getByLabel('Total')).toHaveText('1,800.00 USD');
});

test('prices are set from cost after a preview, and the list shows the margins', async ({ page, site }) => {
  await openScreen(page, site, '/product/list');
  await expect(page.getByRole('row')).toHaveCount(51);
  await page.getByRole('checkbox', { name: 'Select this page' }).click();
  await page.getByRole('button', { name: /^Select all/ }).click();
  await button(page, 'From cost').click();
  const box = dialog(page, /from cost/);
  await field(box, 'Margin (%)').fill('100');
  await expect(box).toContainText('Enter less than 100');
  await field(box, 'Margin (%)').fill('45');
  await field(box, 'Charge per CBM').fill('12');
  await expect(box).toContainText(/15 variations cannot be priced. No packing data: 15./);
  await expect(button(box, 'Apply')).toBeEnabled();
  await expectAccessible(page);
  await button(box, 'Apply').click();
  await expect(page.getByRole('region', { name: 'Last bulk action' })).toContainText('Changed');
  await page.getByRole('checkbox', { name: 'Show costs' }).click();
  await expect(page.getByRole('row', { name: /Alba/ })).toContainText(/Halcyon Upholstery.*45\.0 %/);
  await button(page, 'More filters').click();
  await field(page, 'Margin below (%)').fill('44.9');
  await expect(page.getByRole('table')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(page.getByRole('row', { name: /Alba/ })).toBeVisible();
});

test('a break is added in the grid, a rate per dollar on its screen, and an agreed break is undone', async ({
  page,
  site,
}) => {
  await openScreen(page, site, ALBA);
  await button(page, 'Price column').click();
  await field(page, 'From quantity').fill('100');
  await field(page, 'Fill in with the price ± %').fill('-5');
  await button(page, 'Add').click();
  await gridRows(page).nth(2).getByRole('gridcell').nth(4).click();
  await page.keyboard.press('Delete');
  await save(page);
  const [first, second] = (await callAs(page, 'GET', '/products/6')).variations;
  expect([first.priceRows, second.priceRows]).toEqual([
    [{ currency: 'USD', minQuantity: 100, price: (first.price * 0.95).toFixed(2) }],
    [],
  ]);

  await openSettings(page);
  await page.getByRole('link', { name: 'Currencies' }).click();
  await button(page, 'Vietnamese Dong').click();
  await field(page, 'Rate').fill('25 000');
  await save(page);
  await expect(page.getByRole('row', { name: /Dong/ })).toContainText('25,000 per USD');

  await page.getByRole('link', { name: 'Customers' }).click();
  await page.getByRole('link', { name: 'Linden Row Interiors' }).click();
  await choose(page, 'Add a variation', CLOTH);
  await field(page, `Price of ${CLOTH}`).fill('19');
  await expect(page.getByText('Dearer than the 17.54 GBP')).toBeVisible();
  await field(page, 'Import: file').setInputFiles({
    name: 'prices.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`SKU,Quantity,Price\n${CLOTH},100,15`),
  });
  await expect(dialog(page, 'Agreed prices').getByRole('row').last()).toContainText('15.00 GBP');
  await button(page, 'Put them in the form').click();
  await expect(field(page, `Price of ${CLOTH} from 100`)).toHaveValue('15.00');
  await save(page);
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(field(page, `Price of ${CLOTH}`)).toBeHidden();
});
