import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  callAs,
  choose,
  chooseInMenu,
  dialog,
  downloaded,
  expectAccessible,
  field,
  openScreen,
  pick,
  save,
  toggle,
  tray,
} from './set-up/steps.ts';

const [ALBA, OSLO] = ['ALB-AC-RUS-STD', 'OSL-CH-OAK-STD'];
const lineOf = (page, sku) => page.getByRole('table', { name: 'Lines' }).getByRole('row', { name: sku });
const card = (page, name) => page.getByRole('region', { name, exact: true }).first();

test('a quote is picked at the customer’s prices, revised, confirmed and shipped in two', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/product/variation-follow-product');
  await pick(page, ALBA);
  await page.getByRole('link', { name: 'Orders' }).click();
  await button(page, 'New order').click();
  await choose(dialog(page), 'Customer', 'harbour');
  await button(dialog(page), 'Add lines').click();

  await expect(tray(page)).toContainText('No lines yet');
  await button(page, 'Paste lines').click();
  await field(page, 'Lines').fill('H-111\t121');
  await button(dialog(page), 'Add lines').click();
  await expect(tray(page)).toContainText(OSLO);
  await page.goBack();
  await button(page, 'Cancel').click();
  await button(page, 'Back to the order').click();
  await expect(lineOf(page, OSLO)).toContainText(/their no. H-111.*Last paid 118.00 USD/);

  await field(page, `Price of ${OSLO}`).fill('100');
  await expect(lineOf(page, OSLO)).toContainText(/Catalogue: 118.00.*12,100.00 USD/);
  await field(page, 'Discount').fill('1');
  await button(page, 'Add a charge, such as freight').click();
  await field(page, 'Charge 1').fill('Freight');
  await field(page, 'Amount of charge 1').fill('500');
  await expect(card(page, 'Total')).toContainText('12,479.00 USD');
  await expectAccessible(page);
  await save(page);

  expect((await downloaded(page, () => button(page, 'Issue the quote').dblclick())).name).toBe(
    'OR-00002 revision 1.pdf',
  );
  await field(page, `Quantity of ${OSLO}`).fill('120');
  await save(page);
  await expect(card(page, 'Changed since it was last issued')).toContainText('121 pcs → 120 pcs');
  await chooseInMenu(page, 'Actions for OR-00002', 'Confirm');

  await button(page, 'Make a packing list').click();
  await field(page, `Quantity of ${OSLO}`).fill('60');
  await save(page);
  await page.getByRole('link', { name: 'Open the order' }).click();
  await expect(lineOf(page, OSLO)).toContainText(/60 packed.*60 remaining/);
  await field(page, `Quantity of ${OSLO}`).fill('50');
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText(`${OSLO}: 60 packed, and 50 ordered in OR-00002.`);
  await button(dialog(page), 'Cancel').click();
  await button(page, 'Discard').click();
  await chooseInMenu(page, 'Actions for OR-00002', 'Delete');
  await button(dialog(page), 'Delete').click();
  await expect(dialog(page)).toContainText('Papers have been issued for OR-00002');
  await button(dialog(page), 'Cancel').click();

  site.importCsv(['SKU,Pieces per carton', `${OSLO},4`]);
  await button(page, 'Pack the rest').click();
  await expect(field(page, `Quantity of ${OSLO}`)).toHaveValue('60');
  await field(page, `Quantity of ${OSLO}`).fill('64');
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText(
    /124 packed, and 120 ordered.*ordered as 2 in .* now packed as 4 in/,
  );
  await button(dialog(page), 'Save anyway').click();
  await expect(page.getByRole('heading', { name: 'PL-00003' })).toBeVisible();
  expect((await downloaded(page, () => chooseInMenu(page, 'Download', 'Commercial invoice, PDF'))).name).toBe(
    'PL-00003 invoice.pdf',
  );

  await page.getByRole('link', { name: 'Variations' }).click();
  await expect(tray(page).getByRole('listitem')).toHaveText([new RegExp(ALBA)]);
});

test('two people who edit one order lose nothing, and its prices change only when they are updated', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/order/detail/1');
  await field(page, `Quantity of ${OSLO}`).fill('130');
  const { version, lines } = await callAs(page, 'GET', '/orders/1');
  await callAs(page, 'PUT', '/orders/1', {
    version,
    notes: 'Theirs',
    lines: [...lines, { sku: 'TAY-FB-OAT', quantity: 2.5 }],
  });
  site.importCsv(['SKU,Price', `${OSLO},200`]);
  await button(page, 'Save').click();
  await expect(field(page, 'Quantity of TAY-FB-OAT')).toHaveValue('2.5');
  await save(page);
  await page.reload();
  await expect(field(page, `Quantity of ${OSLO}`)).toHaveValue('130');
  await expect(field(page, 'Notes')).toHaveValue('Theirs');

  await expect(field(page, `Price of ${OSLO}`)).toHaveValue('118.00');
  await button(page, 'Update prices').click();
  await expect(dialog(page)).toContainText('118.00 USD → 200.00 USD');
  await button(dialog(page), 'Update').click();
  await expect(field(page, `Price of ${OSLO}`)).toHaveValue('200.00');
});

test('a price follows the quantity that wins when two people have changed it', async ({ page, site }) => {
  const sku = 'MAR-CH-DEN-STD';
  await openScreen(page, site, '/');
  const { customerId } = await callAs(page, 'GET', '/orders/1');
  const { id, version, lines } = await callAs(page, 'POST', '/orders', {
    customerId,
    lines: [{ sku, quantity: 50 }],
  });
  await page.goto(`${site.url}/#/order/detail/${id}`);
  await field(page, `Quantity of ${sku}`).fill('400');
  await expect(field(page, `Price of ${sku}`)).toHaveValue('134.32');
  await callAs(page, 'PUT', `/orders/${id}`, { version, lines: [{ ...lines[0], quantity: 60 }] });
  await button(page, 'Save').click();
  await page.getByRole('button', { name: 'Take theirs' }).click();
  await expect(field(page, `Price of ${sku}`)).toHaveValue('146.00');
});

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

test('variations are ticked for a customer, and a buyer’s file becomes a quote that the list finds', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/product/variation-follow-product');
  await pick(page, OSLO);
  await choose(page, 'Ticking for', 'linden');
  await expect(tray(page).getByLabel('Total')).toHaveText('86.23 GBP');
  await page.reload();
  await expect(tray(page).getByLabel('Total')).toHaveText('86.23 GBP');

  await page.getByRole('link', { name: 'Orders' }).click();
  await button(page, 'New order').click();
  await choose(dialog(page), 'Customer', 'linden');
  await field(page, 'Upload their file: file').setInputFiles({
    name: 'order.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`SKU,Wanted,Price\n${OSLO},4,80\nNOPE,1,2`),
  });
  await button(page, 'Wanted').click();
  await expect(dialog(page, 'The order of Linden Row Interiors')).toContainText(
    /Row 3: NOPE: There is no such SKU.*The file has 80.00 GBP, and our price is 86.23 GBP/,
  );
  await expectAccessible(page);
  await button(page, 'Make the quote').dblclick();
  await page.getByRole('link', { name: 'Back to orders' }).click();
  await field(page, 'Stage').selectOption('Quote');
  await expect(page.getByRole('row')).toHaveText([/Number/, /OR-00002.*Linden/]);
  await expectAccessible(page);
});
