import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  choose,
  dialog,
  downloaded,
  expectAccessible,
  field,
  openScreen,
  save,
  searchField,
} from './set-up/steps.ts';

const preview = (page) => page.getByRole('region', { name: 'Preview' });
const drawing = (page, number) => preview(page).getByRole('img', { name: `Page ${number}`, exact: true });
const names = (page) => page.locator('li[draggable] strong');

test('a catalogue is filled, ordered, greeted, switched, saved and downloaded as the API makes it', async ({
  page,
  site,
}) => {
  site.importCsv(['SKU,Product name,Category', 'BARE,Bare sofa,Seating']);
  await openScreen(page, site, '/catalog-builder/template-1');
  await expect(drawing(page, 1)).toBeVisible();
  await expect(button(page, 'Download PDF')).toBeDisabled();
  await button(page, 'Add products').click();
  const adding = dialog(page, 'Add products');
  await searchField(adding).fill('sofa');
  await expect(button(adding, 'Add all 3 products')).toBeEnabled();
  await expectAccessible(page);
  await button(adding, 'Add all 3 products').click();
  await expect(page.getByText('Left out: 1 product that is exclusive')).toBeVisible();
  await expect(names(page)).toHaveText(['Avery sofa', 'Bare sofa', 'Cove sofa']);

  await button(page, 'Move Avery sofa with the arrow keys').press('ArrowDown');
  await expect(names(page)).toHaveText(['Bare sofa', 'Avery sofa', 'Cove sofa']);
  await expect(button(page, 'Move Avery sofa with the arrow keys')).toBeFocused();
  await names(page).nth(1).dragTo(names(page).first());
  await expect(names(page)).toHaveText(['Avery sofa', 'Bare sofa', 'Cove sofa']);
  await button(page, '48 variations of Avery sofa').click();
  await dialog(page, 'Avery sofa').getByRole('checkbox').first().click();
  await button(page, 'Done').click();
  await expect(button(page, '47 variations of Avery sofa')).toBeVisible();

  await expect(preview(page)).toContainText('6 pages');
  const before = await drawing(page, 2).getAttribute('src');
  await field(page, 'Message').fill('For the new lobby.');
  await expect(drawing(page, 2)).not.toHaveAttribute('src', before);
  await field(page, 'Mark-up, %').fill('ten');
  await expect(preview(page)).toContainText('Enter a number');
  await field(page, 'Mark-up, %').fill('10');
  await page.getByText('Trade catalogue', { exact: true }).click();
  await expect(page).toHaveURL(/template-2$/);
  await expect(field(page, 'Message')).toHaveValue('For the new lobby.');
  await field(page, 'Save as').fill('Lobby');
  await expectAccessible(page);
  await save(page);
  await expect(page).toHaveURL(/template-2\?id=3$/);
  const pages = preview(page).locator('[tabindex]');
  await pages.press('End');
  await expect.poll(() => pages.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);

  await button(page, 'Download PDF').click();
  await expect(dialog(page, 'Check 2 products')).toContainText('Bare sofa: no photograph, no price');
  const { name, content } = await downloaded(page, () => button(page, 'Download anyway').click());
  const headers = {
    authorization: `Bearer ${await page.evaluate(() => JSON.parse(localStorage.token).value)}`,
  };
  const data = await (await page.request.get(`${site.url}/api/catalogues/3`, { headers })).json();
  const rendered = await (
    await page.request.post(`${site.url}/api/catalogues/render`, { headers, data })
  ).body();
  expect([name, content.equals(rendered)]).toEqual(['Lobby.pdf', true]);
});

test('a new catalogue keeps its products through a reload, and a copy for another buyer has its greeting confirmed', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/product/list');
  await page.getByRole('checkbox', { name: 'Select Alba armchair' }).click();
  await button(page, 'Make a catalogue').click();
  await page.getByText('Trade catalogue', { exact: true }).click();
  await expect(page).toHaveURL(/template-2$/);
  await page.reload();
  await expect(page.locator('li[draggable] strong')).toHaveText(['Alba armchair']);
  await field(page, 'Addressed to').fill('Old Buyer');
  await field(page, 'Message').fill('Dear Old Buyer');
  await field(page, 'Valid until').fill('1.1.2020');
  await save(page);
  await page.getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await expect(dialog(page)).toContainText(/for Old Buyer too.*01-01-2020, which has passed/);
  await button(dialog(page), 'Duplicate').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('(copy)');
  await choose(page, 'Customer', 'linden');
  await expect(field(page, 'Addressed to')).toHaveValue('');
  await expect(page.getByRole('status').filter({ hasText: 'written for another' }).first()).toContainText(
    'Dear Old Buyer',
  );
  await button(page, 'Confirm the greeting').click();
  await save(page);
});
