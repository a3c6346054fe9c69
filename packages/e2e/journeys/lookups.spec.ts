import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  choose,
  chooseInMenu,
  dialog,
  field,
  openScreen,
  save,
  searchField,
} from './set-up/steps.ts';

const rows = (page) => page.getByRole('table').locator('tbody tr');

test('a category in use is offered for archiving, and a moved one takes its count along', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/exporter/customerId/user/userId');
  await button(page, 'Beds').click();
  await choose(page, 'Inside', 'seating');
  await save(page);
  await expect(rows(page).filter({ hasText: 'Seating' })).toContainText('17');
  await chooseInMenu(page, 'Actions for Beds', 'Delete');
  await button(dialog(page), 'Delete').click();
  await expect(dialog(page)).toContainText(/used by 2 products \(.* bed, .* bed\)/);
  await button(dialog(page), 'Archive').click();
  await expect(button(page, 'Beds')).toBeHidden();
});

test('an agreed price shows in that customer’s picker', async ({ page, site }) => {
  await openScreen(page, site, '/customer/detail/1');
  await field(page, 'Add a variation').fill(' ');
  await expect(page.getByText('Type a name or a SKU.')).toBeVisible();
  await choose(page, 'Add a variation', 'OSL-CH-OAK-L');
  await field(page, 'Price of OSL-CH-OAK-L').fill('99,9');
  await save(page);
  await page.goto(`${site.url}/picker/?customer=HARBOUR`);
  await searchField(page).fill('OSL-CH-OAK-L');
  await expect(page.getByRole('article').getByRole('listitem')).toHaveText([/99.90 USD/]);
});

test('a template says what a change would drop, and adds attributes for a category', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/admin/product/template/detail/1');
  await button(page, 'Remove For contract use').click();
  await choose(page, 'Add attributes for a category', 'armchairs');
  await expect(page).toHaveURL(/template\/detail\/1\/category\/\d+$/);
  await expect(page.getByRole('region', { name: 'Inherited' })).toContainText(
    'Seat height Number, required, from Seating',
  );
  await button(page, 'Add an attribute').click();
  await page.keyboard.type('Arm height');
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText(/values of \d+ products.*For contract use: “\w+” is dropped on/);
  await button(page, 'Change them').click();
  await expect(button(page, 'Save')).toBeHidden();

  await page.goto(`${site.url}/#/product/detail/6`);
  await expect(field(page, 'Arm height')).toBeVisible();
  await choose(page, 'Template', 'lighting');
  await expect(dialog(page)).toContainText('Seat height: “42 cm” is dropped');
  await button(page, 'Cancel').click();
  await expect(field(page, 'Seat height (cm)')).toHaveValue('42');
});
