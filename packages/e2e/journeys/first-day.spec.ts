import { expect } from '@playwright/test';
import { photograph } from '../../server/src/testing/workbook.ts';
import { test } from './set-up/fixtures.ts';
import {
  button,
  dialog,
  downloaded,
  field,
  logIn,
  openScreen,
  quantity,
  save,
  toggle,
  tray,
} from './set-up/steps.ts';

test.use({ withDemo: false });

const FILE = `Handle,Title,Variant SKU,Variant Price,Weave (product.metafields.custom.weave)
cove,Cove table,T-1,11000,open
reed,Reed chair,C-1,4200,tight`;

const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const goTo = (page, name) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name, exact: true }).click();

test('a first day, in another currency: from an empty installation to an order in the ERP', async ({
  page,
  site,
}) => {
  test.slow();
  await openScreen(page, site, '/product/import');
  await field(page, 'File to import').setInputFiles(file('shop.csv', FILE));
  await field(page, 'Currency').selectOption('INR');
  await expect(page.getByText('No amount is converted to or from INR')).toBeVisible();
  await expect(page.getByText('that Varia has no field for: Weave.')).toBeVisible();
  await button(page.getByRole('region', { name: 'Import', exact: true }), 'Import').click();
  await expect(button(page, 'See the products')).toBeVisible();

  await goTo(page, 'Images');
  await field(page, 'Image files').setInputFiles([file('Reed chair front.png', await photograph('peru'))]);
  await button(page, 'Attach 1 image').click();
  await expect(page.getByRole('list', { name: 'Library' })).toContainText(/\dReed chair$/);

  await goTo(page, 'Variations');
  for (const list of ['Bundle', 'Packing list']) await toggle(page, 'C-1', list).click();
  await toggle(page, 'T-1', 'Bundle').click();
  await page.getByRole('radio', { name: 'Bundle' }).check();
  await button(tray(page), 'Save as a bundle').click();
  await expect(field(page, 'Currency')).toHaveValue('INR');
  await field(page, 'Name').fill('Terrace set');
  await field(page, 'Code').fill('SET-1');
  await save(page);

  await goTo(page, 'Variations');
  await page.getByRole('radio', { name: 'Packing list' }).check();
  await quantity(page, 'C-1').fill('80');
  await button(tray(page), 'Make a packing list').click();
  await button(page, 'No packing data: mend C-1').click();
  const packing = {
    'Pieces per carton': '1',
    'Net weight of a piece (kg)': '7,5',
    'Length (cm)': '80',
    'Width (cm)': '70',
    'Height (cm)': '90',
    'Tare (kg)': '2',
  };
  for (const [label, text] of Object.entries(packing)) await field(dialog(page), label).fill(text);
  await button(dialog(page), 'Apply').click();
  await button(page, 'Add a container').click();
  await expect(field(page, 'Type 1')).toHaveValue('40GP');
  await expect(page.getByRole('button', { name: 'ticked line' })).toBeHidden();
  await save(page);

  await goTo(page, 'Variations');
  await page.getByRole('radio', { name: 'Packing list' }).check();
  await expect(page.getByRole('region', { name: 'Packed' })).toContainText(
    '80 cartons · 40.320 CBM · 760.0 kg',
  );

  await page.goto(`${site.url}/#/catalog-builder/template-1`);
  await expect(page.getByText('name no company until you enter yours')).toBeVisible();
  await button(page, 'Add products').click();
  await button(dialog(page), 'Add all 2 products').click();
  await button(page, 'Download PDF').click();
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Cove table: no photograph']);
  const { content } = await downloaded(page, () => button(page, 'Download anyway').click());
  expect(content.toString('latin1', 0, 5)).toBe('%PDF-');
  await save(page);

  await page.goto(site.example);
  const picker = page.frameLocator('iframe');
  await logIn(picker);
  await quantity(picker, 'C-1').fill('12');
  await expect(page.getByLabel('Net total')).toHaveText('50,400.00 INR');
});
