import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { intercept } from './set-up/network.ts';
import {
  button,
  choose,
  field,
  heard,
  logIn,
  openBare,
  openScreen,
  quantity,
  save,
  searchField,
  setOrder,
  toggle,
  tray,
} from './set-up/steps.ts';

const CLOTH = 'TAY-FB-OAT';
const OSLO = 'OSL-CH-OAK-STD';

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

test('the picker orders a bundle as one line, with its parts and how it packs', async ({ page, site }) => {
  const picker = await openBare(page, site, '/picker/');
  await logIn(picker);
  await button(picker, 'Bundles 2').click();
  await toggle(picker, 'SET-DINING').click();
  const [{ data }] = await heard(page);
  expect(data).toMatchObject([
    {
      kind: 'bundle',
      sku: 'SET-DINING',
      price: '1096.64',
      parts: [
        { sku: 'ELM-DT-OAK-S', quantity: 1 },
        { sku: OSLO, quantity: 6 },
      ],
      packing: { cartons: 5, cbm: 1.208 },
    },
  ]);
  await expect(picker.getByRole('region', { name: 'Packed' })).toContainText(
    /5 cartons · 1\.208 CBM.*4 % of 1 × 20GP/,
  );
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
