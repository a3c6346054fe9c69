import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { root } from '../scripts/project.mjs';
import { test } from './set-up/fixtures.ts';
import {
  button,
  expectAccessible,
  logIn,
  pick,
  quantity,
  searchField,
  toggle,
  tray,
} from './set-up/steps.ts';

const lines = (page) => page.getByRole('table', { name: 'Order lines' }).locator('tbody tr');

test('the main job: log in, search, tick, and the ERP’s lines follow', async ({ page, site }) => {
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await page.goto(site.example);
  const picker = page.frameLocator('iframe');
  await logIn(picker);
  await searchField(picker).pressSequentially('walnut oslo');
  await expect(picker.getByRole('article').getByRole('listitem')).toHaveCount(2);
  await expect(picker.getByRole('article').locator('img')).toHaveJSProperty('naturalWidth', 320);

  await toggle(picker, 'OSL-CH-WAL-STD').click();
  await quantity(picker, 'OSL-CH-WAL-L').fill('12');
  await expect(lines(page)).toHaveText([
    /Oslo chair, Walnut, Standard.*144.00/,
    /Oslo chair, Walnut, Large.*1,992.00/,
  ]);
  await expect(page.getByLabel('Net total')).toHaveText('2,136.00 USD');
  await expect(tray(picker).getByLabel('Total')).toHaveText('2,136.00 USD');
  await expect(page.getByLabel('Last message')).toContainText('"contextId": "SO-1043"');
  await expectAccessible(page);

  await button(page, 'Save').click();
  await page.reload();
  await expect(tray(picker).getByRole('listitem')).toHaveCount(2);
  await expect(button(picker, 'Send to order')).toBeHidden();
  expect(logged).toEqual([]);
});

test('an existing order reopens, keeps its own prices and freight, and is edited on either side', async ({
  page,
  site,
}) => {
  await page.goto(site.example);
  await page.getByRole('link', { name: 'SO-1042' }).click();
  const picker = page.frameLocator('iframe');
  await logIn(picker);
  await expect(tray(picker)).toContainText('FREIGHT (not in the catalogue)');

  await page.getByLabel('Quantity OSL-CH-OAK-STD').fill('30');
  await page.keyboard.press('Enter');
  await expect(picker.getByLabel('Line quantity, OSL-CH-OAK-STD')).toHaveValue('30');
  await button(picker, 'One more of OSL-CH-OAK-STD').click();
  await expect(page.getByLabel('Quantity OSL-CH-OAK-STD')).toHaveValue('31');

  await button(page, 'Remove ALB-AC-RUS-L').click();
  await expect(toggle(picker, 'ALB-AC-RUS-L')).not.toBeChecked();
  await expect(lines(page)).toHaveText([/Oslo chair.*109.50.*3,394.50/, /Freight to port/]);
});

test('inline, there is no login, and Confirm shows both ERPs’ requests and flags the freight', async ({
  page,
  site,
}) => {
  await page.goto(`${site.example}/?order=SO-1042`);
  await page.getByRole('link', { name: 'Loader with single sign-on' }).click();
  const picker = page.frameLocator('iframe');
  await quantity(picker, 'ALB-AC-RUS-STD').fill('2');
  await expect(lines(page)).toHaveText([/Oslo/, /Large/, /Freight/, /Standard.*886.00/]);
  await button(picker, 'Confirm').click();

  await expect(page.getByRole('list', { name: 'Flagged lines' })).toHaveText(/^FREIGHT /);
  const body = async (name) => JSON.parse(await page.getByLabel(`${name} request`).textContent());
  expect(await body('ERPNext')).toMatchObject({
    customer: 'Harbour Street Hotel',
    items: [{ item_code: 'OSL-CH-OAK-STD', qty: 24, rate: 109.5 }, {}, {}, { qty: 2 }],
  });
  expect((await body('Odoo')).vals_list).toMatchObject([
    {
      partner_id: 7,
      order_line: [
        [0, 0, { product_id: 10_001, product_uom_qty: 24, price_unit: 109.5 }],
        [0, 0, {}],
        [0, 0, { price_unit: 443 }],
      ],
    },
  ]);
  await expectAccessible(page);
});

test('the modal shows the chosen customer’s prices, and changes the order only on Confirm', async ({
  page,
  site,
}) => {
  await page.goto(`${site.example}/?mode=modal`);
  await page.getByLabel('Customer').selectOption('LINDEN');
  await expect(page.getByLabel('Net total')).toHaveText('0.00 GBP');
  await button(page, 'Pick products…').click();
  const picker = page.frameLocator('iframe');
  await toggle(picker, 'ALB-AC-RUS-STD').click();
  await expect(lines(page)).toHaveCount(0);
  await button(picker, 'Confirm').click();
  await button(page, 'Done').click();
  await expect(page.getByLabel('Net total')).toHaveText('323.73 GBP');
  await expect(button(page, 'Pick products…')).toBeFocused();
});

test.describe('on a shop’s export', () => {
  test.use({ withDemo: false });

  test('what is imported can be picked, and its text stays text', async ({ page, site }) => {
    await page.goto(site.example);
    const picker = page.frameLocator('iframe');
    await logIn(picker);
    await expect(picker.getByText('Nothing to pick yet')).toBeVisible();

    site.importCsv([
      'Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price',
      'pot,<img src=x> pot,Size,Large,,15.99',
    ]);
    await pick(picker, 'POT-LARGE');
    await expect(lines(page)).toHaveText([/^<img src=x> pot, Large.*15.99/]);
  });
});

test('npm start, on a folder of one’s own, prints both addresses and a login that works there', async ({
  page,
}, { outputDir }) => {
  const args = [
    'packages/e2e/scripts/start.mjs',
    '--data',
    `${outputDir}/data`,
    '--port',
    '0',
    '--host-port',
    '0',
  ];
  const child = spawn(process.execPath, args, { cwd: root, env: { PATH: process.env.PATH } });
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  try {
    await expect.poll(() => output).toMatch(/Back office\s+http:\/\/127\.0\.0\.1:\d+/);
    expect(output).not.toMatch(/Installing|Building/);
    await page.goto(/http:\/\/localhost:\d+/.exec(output)[0]);
    await logIn(page.frameLocator('iframe'), 'admin', /Password: (\S+)/.exec(output)[1]);
    await expect(page.frameLocator('iframe').getByText('Nothing to pick yet')).toBeVisible();
  } finally {
    child.kill();
    await once(child, 'exit');
  }
});
