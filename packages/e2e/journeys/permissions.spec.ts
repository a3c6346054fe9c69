import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { ALBA, cell } from './set-up/grid.ts';
import { button, callAs, chooseInMenu, expectAccessible, field, openScreen, save } from './set-up/steps.ts';

test('staff are shown only what they may do, and a price is saved without touching the cost', async ({
  page,
  browser,
  site,
}) => {
  await site.addStaff('sales');
  const admin = await (await browser.newContext()).newPage();
  await openScreen(admin, site, '/admin/user/all');
  await chooseInMenu(admin, 'Actions for sales', 'Permissions');
  await field(admin, 'Sees costs').uncheck();
  await field(admin, 'Edits the catalogue').uncheck();
  await button(admin, 'Save').click();
  await expect(admin.getByText('sales has new permissions')).toBeVisible();
  const firstRow = async () => (await callAs(admin, 'GET', '/products/6')).variations[0];
  const { cost } = await firstRow();
  expect(cost).not.toBeNull();

  await openScreen(page, site, ALBA, 'sales');
  await expect(field(page, 'Name')).toBeDisabled();
  await expect(page.getByRole('columnheader', { name: /^Price USD/ })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: /Cost|Margin/ })).toHaveCount(0);
  await expect(button(page, 'Set picture')).toBeHidden();
  await cell(page, 1, 'Price').click();
  await page.keyboard.type('77\n');
  await save(page);
  expect(await firstRow()).toMatchObject({ price: '77.00', cost });
  await expectAccessible(page);
});
