import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  callAs,
  chooseInMenu,
  dialog,
  downloaded,
  expectAccessible,
  field,
  openScreen,
} from './set-up/steps.ts';

const OSLO = 'OSL-CH-OAK-STD';
const card = (page) => page.getByRole('region', { name: 'Containers', exact: true });

test('a list is planned, its rows are assigned, and the plan goes stale when a line changes', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/packing/list/detail/1');
  await field(page, `Quantity of ${OSLO}`).fill('500');
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText(/Container 1, 20GP, has .* CBM, and takes about 27/);
  await button(dialog(page), 'Cancel').click();

  await button(page, 'Plan the load').click();
  await expect(dialog(page)).toContainText(
    /cartons do not go in.*OSL-CH-OAK-STD: There is no room left for it/,
  );
  await field(page, 'Load into').selectOption('Only 40HC');
  await expect(dialog(page)).toContainText('Takes 2 × 40HC');
  await expect(dialog(page).getByRole('list', { name: 'Lines in this container' })).toContainText(/room for/);
  await field(page, 'Loading step').fill('1');
  await page.getByRole('radio', { name: 'Top and side' }).check();
  await expect(page.getByRole('img', { name: /From above/ })).toBeVisible();
  await page.getByText('The steps as a table').click();
  await expect(page.getByRole('table', { name: 'Loading steps' })).toContainText(
    /This side up.*cm from the front wall/,
  );
  await expectAccessible(page);
  await button(page, 'Assign the rows and keep the plan').click();
  await button(page, 'Take them off').click();
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText(`${OSLO}: 500 packed, and 121 ordered in OR-00001.`);
  await expect(dialog(page)).not.toContainText('CBM');
  await button(page, 'Save anyway').click();
  await expect(button(page, 'Save')).toBeHidden();

  await page.reload();
  await expect(card(page)).toContainText('Takes 2 × 40HC');
  const { lines } = await callAs(page, 'GET', '/packing-lists/1');
  expect(lines.filter(({ sku }) => sku === OSLO).reduce((sum, line) => sum + line.quantity, 0)).toBe(500);
  expect(lines.filter(({ containerKey }) => containerKey === null)).toEqual([]);
  expect((await downloaded(page, () => chooseInMenu(page, 'Download', 'Load plan, PDF'))).name).toBe(
    'PL-00001 load plan.pdf',
  );
  await field(page, `Quantity of ${OSLO}`).first().fill('2');
  await expect(card(page)).toContainText('The saved plan is stale');
});
