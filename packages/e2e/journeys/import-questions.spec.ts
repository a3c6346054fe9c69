import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  callAs,
  choose,
  drop,
  expectAccessible,
  field,
  importBar,
  openScreen,
} from './set-up/steps.ts';

test.use({ withDemo: false });

async function importAndReturn(page, text) {
  await button(importBar(page), 'Import').click();
  await expect(page.getByText(text)).toBeVisible();
}

test('a monthly sheet is asked about once, and then shows and uses the choices of last time', async ({
  page,
  site,
}) => {
  const sheet = (price) =>
    `Item No;Description;Volume;Pcs/ctn;N.W. (kg);Price\nJ-S;Jug;0.5 l;6;3;${price}\nJ-L;Jug;1 l;4;3;1.400`;
  await openScreen(page, site, '/product/import');
  const inLatin = (text) => Buffer.from(text.replaceAll('Jug', 'Krüge'), 'latin1');
  await drop(page, 'may.csv', inLatin(sheet(900)));
  await button(page, 'Western European Krüge').click();
  await button(page, 'A full carton').click();
  await button(page, 'It is 1400').click();
  await expect(page.getByText('2 rows share their names')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'They vary by Volume').click();
  await choose(page, 'Supplier', 'Lotus');
  await button(page, 'Our cost').click();
  await field(page, 'Currency').selectOption('INR');
  await importAndReturn(page, 'Added 1 product and 2 variations.');

  await drop(page, 'june.csv', inLatin(sheet(950)));
  await expect(page.getByText('Choices as last time')).toBeVisible();
  await expect(button(page, 'Remove Lotus')).toBeVisible();
  await expect(field(page, 'Currency')).toHaveValue('INR');
  await expect(field(page, 'Their price is')).toHaveValue('cost');
  await expect(page.getByRole('article')).toHaveText(/LOTUS-J-S.*Cost900 950/);
  // Changing one choice keeps the others, and taking the supplier away is possible.
  await field(page, 'Currency').selectOption('EUR');
  await expect(importBar(page)).toContainText('Changes 2 variations');
  await button(page, 'Remove Lotus').click();
  await expect(importBar(page)).toContainText('Adds 1 product');
});

test('an older export shows what it would take back, and does so only on request', async ({ page, site }) => {
  site.importCsv(['SKU,Product name,Price', 'MAT,Mat,12.5', 'RUG,Rug,30']);
  const file = site.exportCsv();
  site.importCsv(['SKU,Price', 'RUG,33']);
  await openScreen(page, site, '/product/import');
  await drop(page, 'edited.csv', file.replace(',12.5,', ',14,'));
  await expect(importBar(page)).toContainText('Changes 1 variation');
  await page.getByRole('radio', { name: 'Outdated 1' }).check();
  await expect(page.getByRole('article')).toHaveText(/RUG.*Price33 30/);
  await expectAccessible(page);
  const takeBack = page.getByRole('checkbox', { name: 'Take those changes back' });
  await takeBack.click();
  await expect(importBar(page)).toContainText('Changes 2 variations');
  await takeBack.click();
  await expect(importBar(page)).toContainText('Changes 1 variation');
  await importAndReturn(page, 'Changed 1 variation.');
  expect((await callAs(page, 'GET', '/variations')).items.map(({ price }) => price)).toEqual([
    '14.00',
    '33.00',
  ]);
});
