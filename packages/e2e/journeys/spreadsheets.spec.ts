import { expect } from '@playwright/test';
import { photograph, workbook } from '../../server/src/testing/workbook.ts';
import { test } from './set-up/fixtures.ts';
import {
  button,
  choose,
  dialog,
  downloaded,
  drop,
  expectAccessible,
  field,
  importBar,
  openScreen,
} from './set-up/steps.ts';

test.use({ withDemo: false });

test('a supplier’s workbook is asked about, corrected, previewed, imported without its refused row, and undone', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/product/list');
  await button(page.getByRole('main'), 'Import').click();
  const rows = [
    ['Lotus offer'],
    ['Item no', 'Name', 'Wood', 'Weight', 'A', 'B'],
    ['CH-01', 'Chair', 'Oak', 4500, 10, 12],
    ['CH-02', 'Stool', 'Ash', 'heavy', 5, 6],
    ['CH-03', 'Bench', 'Oak', 9000, 7, 8],
  ];
  const file = await workbook(rows, [[3, await photograph('peru')]]);
  await drop(page, 'lotus.xlsx', file);
  await expect(page.getByText('Which column holds the price?')).toBeVisible();
  await expect(button(importBar(page), 'Import')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'B').click();
  await button(page, 'g').click();
  await field(page, 'Wood holds').selectOption('Materials');
  await choose(page, 'Supplier', 'Lotus');
  await button(page, 'Our cost').click();
  await field(page, 'Currency').selectOption('CNY');

  await expect(page.getByText('Row 4, Weight: "heavy" is not a number')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Also added' })).toContainText('Material: Oak');
  await expect(importBar(page)).toContainText('Adds 2 products and 2 variations');
  await expect(button(importBar(page), 'Import')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Skip 1 refused row' }).click();
  await button(importBar(page), 'Import').click();
  await expect(
    page.getByText('lotus.xlsx is imported. Added 2 products and 2 variations. Skipped 1 refused row.'),
  ).toBeVisible();
  expect((await downloaded(page, () => button(page, 'Download refused rows').click())).name).toBe(
    'lotus refused.xlsx',
  );

  await button(page, 'See the products').click();
  await expect(page.getByRole('row', { name: /LOTUS-CH-01/ })).toContainText('Draft');
  await expect(page.getByRole('row', { name: /LOTUS-CH-01/ }).locator('img')).toBeVisible();
  await page.goBack();
  await drop(page, 'lotus.xlsx', file);
  await expect(page.getByText('As last time', { exact: true })).toBeVisible();
  await expect(field(page, 'Wood holds')).toHaveValue('Materials');
  await button(page, 'Choose another file').click();
  await button(page, 'Undo lotus.xlsx').click();
  await button(dialog(page, 'Undo the import'), 'Undo').click();
  await expect(page.getByRole('row', { name: /lotus.xlsx/ })).toContainText('Undone');
  await page.getByRole('link', { name: 'Products', exact: true }).click();
  await expect(page.getByText('No products yet')).toBeVisible();
});

test('a double click on Import imports', async ({ page, site }) => {
  await openScreen(page, site, '/product/import');
  await field(page, 'File to import').setInputFiles({
    name: 'a.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('SKU,Product name\nNEW,New'),
  });
  await button(page.getByRole('region', { name: 'Import', exact: true }), 'Import').dblclick({ delay: 60 });
  await expect(page.getByText('a.csv is imported')).toBeVisible();
});
