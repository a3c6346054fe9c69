import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  choose,
  chooseInMenu,
  dialog,
  expectAccessible,
  field,
  openScreen,
  save,
  searchField,
} from './set-up/steps.ts';

const rows = (page) => page.getByRole('table').locator('tbody tr');

/** What every lookup's screen must do. `codes` and `others` are for those that need more than a name. */
function testScreen(path, noun, codes, others = {}) {
  test(`${path}: add, refuse a duplicate, edit, merge, archive and delete`, async ({ page, site }) => {
    async function startAdding(name, code) {
      await button(page, `New ${noun}`).click();
      await field(page, 'Name').fill(name);
      if (code) await field(page, 'Code').fill(code);
      for (const [label, text] of Object.entries(others)) await field(page, label).fill(text);
    }
    async function saveAndReturn() {
      await save(page);
      await page.goto(`${site.url}/#${path}?q=zz`);
    }
    await openScreen(page, site, path);
    await startAdding('Zz one', codes?.[0]);
    await expectAccessible(page);
    await saveAndReturn();

    await startAdding(' ', codes?.[1]);
    await button(page, 'Save').click();
    await expect(field(page, 'Name')).toHaveAccessibleDescription('Field is required');
    await expect(field(page, 'Name')).toBeFocused();
    await field(page, 'Name').fill('ZZ  ONE');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(field(page, 'Name')).toHaveAccessibleDescription(/“Zz one” has this name already/);
    await field(page, 'Name').fill('Zz 2');
    await saveAndReturn();

    await rows(page).getByText('Zz 2').click();
    await field(page, 'Name').fill('Zz two');
    await saveAndReturn();
    await expect(rows(page)).toHaveText([/Zz one/, /Zz two/]);
    await expectAccessible(page);

    await chooseInMenu(page, 'Actions for Zz two', 'Merge into');
    await choose(page, 'Merge into', 'zz');
    await button(page, 'Merge').click();
    await expect(rows(page)).toHaveText([/Zz one/]);
    await chooseInMenu(page, 'Actions for Zz one', 'Archive');
    await expect(page.getByText('No matches')).toBeVisible();
    await page.getByRole('radio', { name: 'Archived' }).check();
    await chooseInMenu(page, 'Actions for Zz one', 'Delete');
    await button(dialog(page), 'Delete').click();
    await expect(page.getByText('No matches')).toBeVisible();
  });
}

test.describe('in an empty installation', () => {
  test.use({ withDemo: false });
  testScreen('/product/material', 'material');
  testScreen('/product/tag', 'tag');
  testScreen('/product/unit', 'unit');
  testScreen('/product/source', 'source');
  testScreen('/product-segment', 'segment');
  testScreen('/supplier', 'supplier');
  testScreen('/language', 'language', ['de', 'fr']);
  testScreen('/price/currency', 'currency', ['EUR', 'GBP']);
  testScreen('/customer', 'customer', ['A', 'B']);
  testScreen('/variation-type', 'variation type');
  testScreen('/product/category', 'category');
  testScreen('/admin/product/template', 'template');
  testScreen('/packing/carton-type', 'carton type', null, { 'Price per m²': '0,80' });
  testScreen('/packing/partial-cost/list', 'partial cost', null, { Rate: '2' });
  testScreen('/packing/style', 'packing style');
  testScreen('/packing/container-type', 'container type', null, {
    'Inside length (mm)': '2800',
    'Inside width (mm)': '2350',
    'Inside height (mm)': '2390',
    'Door width (mm)': '2340',
    'Door height (mm)': '2270',
    'Payload (kg)': '9000',
    'Loadable (CBM)': '13',
  });
});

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
