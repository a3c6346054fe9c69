import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { startHost } from '../../../examples/erp-host/server.mjs';
import { root } from '../../tooling/scripts/project.mjs';
import { variaAddress } from '../../tooling/scripts/varia-process.mjs';
import { test } from './set-up/fixtures.ts';
import {
  button,
  expectAccessible,
  logIn,
  pick,
  quantity,
  scan,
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
    ignore_pricing_rule: 1,
    items: [{ item_code: '10001', qty: 24, rate: 109.5, warehouse: 'Stores - EC' }, {}, {}, { qty: 2 }],
  });
  expect((await body('Odoo')).vals_list).toMatchObject([
    {
      partner_id: 7,
      pricelist_id: 1,
      order_line: [
        [0, 0, { product_id: 10_001, product_uom_qty: 24, price_unit: 109.5, discount: 0 }],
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

const A = 'ALB-AC-RUS-STD';
const state = (page) => page.locator('#state');

test('two tabs make two orders, and neither Save overwrites the other’s without asking', async ({
  page,
  context,
  site,
}) => {
  const tab = await context.newPage();
  await Promise.all([page, tab].map((each) => each.goto(`${site.example}/?mode=inline`)));
  for (const [each, count] of [
    [page, '2'],
    [tab, '3'],
  ]) {
    await quantity(each.frameLocator('iframe'), A).fill(count);
    await expect(lines(each)).toHaveCount(1);
    await button(each, 'Save').click();
  }
  expect(page.url()).not.toBe(tab.url());
  await tab.goto(page.url());
  await expect(tab.getByLabel(`Quantity ${A}`)).toHaveValue('2');

  await tab.getByLabel(`Quantity ${A}`).fill('9');
  await button(tab, 'Save').click();
  await expect(state(page)).toHaveText('Not saved');
  const [question] = await Promise.all([
    page.waitForEvent('dialog').then((asked) => asked.dismiss().then(() => asked.message())),
    button(page, 'Save').click(),
  ]);
  expect(question).toContain('saved in another tab');
  await expect(state(tab)).toHaveText('Saved');
});

test('unsaved lines outlast a reload, a new order and Back, and Confirm saves them', async ({
  page,
  site,
}) => {
  await page.goto(`${site.example}/?order=SO-1042&mode=inline`);
  const picker = page.frameLocator('iframe');
  await page.getByLabel('Quantity OSL-CH-OAK-STD').fill('30');
  await toggle(picker, A).click();
  await expect(lines(page)).toHaveCount(4);
  await page.reload();
  await expect(toggle(picker, A)).toBeChecked();
  await page.getByRole('link', { name: '+ New order' }).click();
  await expect(page.getByRole('heading', { name: 'Sales order SO-1043' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'SO-1042 (unsaved)' })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Quantity OSL-CH-OAK-STD')).toHaveValue('30');

  await page.getByLabel(`Quantity ${A}`).fill('0');
  await button(page, 'Save').click();
  await expect(state(page)).toHaveText('Not saved');
  await page.getByLabel(`Quantity ${A}`).fill('2');
  await button(page, 'Confirm').click();
  await expect(state(page)).toHaveText('Saved');
});

test('the picker’s Cancel keeps what the host has saved', async ({ page, site }) => {
  await page.goto(`${site.example}/?mode=inline`);
  const picker = page.frameLocator('iframe');
  await toggle(picker, A).click();
  await expect(lines(page)).toHaveCount(1);
  await button(page, 'Save').click();
  await toggle(picker, 'ALB-AC-RUS-L').click();
  await expect(lines(page)).toHaveCount(2);
  await button(picker, 'Cancel').click();
  await button(picker, 'Discard').click();
  await expect(lines(page)).toHaveText([new RegExp(A)]);
  await expect(state(page)).toHaveText('Saved');
});

test('an unavailable line is marked and left out, and a free one stays free', async ({ page, site }) => {
  site.importCsv(['Handle,Variant SKU,Variant Price,Status', `ALB-AC,${A},0,`, 'OSL-CH,,,archived']);
  await page.goto(`${site.example}/?order=SO-1042&mode=inline`);
  await expect(lines(page).filter({ hasText: 'No longer available' })).toHaveText([/Oslo/]);
  await toggle(page.frameLocator('iframe'), A).click();
  await expect(lines(page)).toHaveCount(4);
  await button(page, 'Confirm').click();
  await expect(page.getByLabel('ERPNext request')).toBeVisible();
  expect(JSON.parse(await page.getByLabel('ERPNext request').textContent()).items).toMatchObject([
    { description: expect.stringMatching(/^ALB-AC-RUS-L /) },
    { item_code: 'FREIGHT' },
    { rate: 0, discount_percentage: 100 },
  ]);
});

for (const mode of ['frame', 'inline', 'modal']) {
  test(`as a ${mode} it waits for a Varia that is down, and takes a scan made outside the frame`, async ({
    page,
    site,
  }) => {
    await site.stop();
    await page.goto(`${site.example}/?order=SO-1042&mode=${mode}`);
    if (mode === 'modal') await button(page, 'Pick products…').dblclick();
    await expect(page.getByRole('alert')).toContainText('Varia cannot be reached');
    await button(page, 'Remove ALB-AC-RUS-L').focus();
    await scan(page, '2004170100018');
    await expect(page.getByRole('list', { name: 'Missed scans' })).toContainText(
      '2004170100018 was not added',
    );
    await site.start();
    const picker = page.frameLocator('iframe');
    if (mode === 'frame') await logIn(picker);
    const inPicker = picker.getByLabel('Line quantity, OSL-CH-OAK-STD');
    await expect(inPicker).toHaveValue('24');

    await (mode === 'modal' ? button(page, 'Close') : page.getByLabel('Quantity ALB-AC-RUS-L')).focus();
    await scan(page, '2004170100018');
    await expect(inPicker).toHaveValue('25');
    if (mode === 'modal') await button(picker, 'Confirm').click();
    await expect(page.getByLabel('Net total')).toHaveText('6,183.50 USD');
    await expect(page.getByLabel('Quantity ALB-AC-RUS-L')).toHaveValue('6');
  });
}

test('on a known port it shows the order before Varia has ever started', async ({ page, site }, testInfo) => {
  const host = await startHost({
    port: 0,
    variaOrigin: variaAddress(Number(new URL(site.url).port)).origin,
    erpKey: site.erpKey,
    isDemo: true,
    itemFile: testInfo.outputPath('items.json'),
  });
  try {
    await page.route(`${site.url}/**`, (route) => route.abort());
    await page.goto(`${host.origin}/?order=SO-1042`, { waitUntil: 'commit' });
    await expect(page.getByLabel('Quantity OSL-CH-OAK-STD')).toHaveValue('24');
    await expect(page.getByRole('alert')).toContainText('Varia cannot be reached');
  } finally {
    host.close();
  }
});

test('a loader that is lost on its way is reported, and a reload brings it with the order', async ({
  page,
  site,
}) => {
  await page.route('**/picker/embed.js', (route) =>
    route.request().method() === 'GET' ? route.abort() : route.continue(),
  );
  page.on('dialog', (question) => question.accept());
  await page.goto(`${site.example}/?order=SO-1042&mode=inline`);
  await expect(page.getByRole('alert')).toContainText('The picker could not be loaded');
  await expect(page.locator('#picker')).toBeHidden();
  const [orderBox, messageBox] = await Promise.all(
    ['main > :first-child', 'main > details'].map((selector) => page.locator(selector).boundingBox()),
  );
  expect(messageBox.x).toBe(orderBox.x);
  await page.getByLabel('Quantity OSL-CH-OAK-STD').fill('12');
  await page.keyboard.press('Tab');

  await page.unrouteAll();
  await page.reload();
  await expect(page.frameLocator('iframe').getByLabel('Line quantity, OSL-CH-OAK-STD')).toHaveValue('12');
});

test('Revert takes over another tab’s order together with its customer', async ({ page, context, site }) => {
  await page.goto(`${site.example}/?mode=inline&order=SO-2000`);
  const tab = await context.newPage();
  await tab.goto(`${page.url()}&customer=NORDLICHT`);
  await toggle(tab.frameLocator('iframe'), A).click();
  await expect(lines(tab)).toHaveCount(1);
  await button(tab, 'Save').click();
  page.on('dialog', (question) => question.accept());
  await button(page, 'Revert').click();
  await expect(page.locator('#customer')).toHaveText('Nordlicht Wohnen');
  await expect(page.getByLabel('Net total')).toHaveText('370.51 EUR');
});

test('on the host’s side a scan adds one to what was typed, a double click removes one line, and Confirm asks the picker', async ({
  page,
  site,
}) => {
  await page.goto(`${site.example}/?order=SO-1042&mode=inline`);
  const picker = page.frameLocator('iframe');
  await expect(picker.getByLabel('Line quantity, OSL-CH-OAK-STD')).toHaveValue('24');
  await page.getByLabel('Quantity OSL-CH-OAK-STD').fill('12');
  await scan(page, '2004170100018');
  await expect(page.getByLabel('Quantity OSL-CH-OAK-STD')).toHaveValue('13');
  await button(page, 'Remove OSL-CH-OAK-STD').dblclick({ delay: 50 });
  await expect(lines(page)).toHaveText([/Alba/, /Freight/]);
  await quantity(picker, A).fill('1,000');
  await button(page, 'Confirm').click();
  await expect(page.locator('#notice')).toContainText('The order was not confirmed');
  await expect(state(page)).toHaveText('Not saved');
});

test('as a modal it marks an unavailable line at once, and loses neither picks nor a failed scan unasked', async ({
  page,
  site,
}) => {
  site.importCsv(['Handle,Status', 'OSL-CH,archived']);
  await page.goto(`${site.example}/?order=SO-1042&mode=modal`);
  await expect(lines(page).filter({ hasText: 'No longer available' })).toHaveText([/Oslo/]);
  await button(page, 'Pick products…').click();
  const picker = page.frameLocator('iframe');
  await toggle(picker, A).click();
  await scan(page, '4006381333931');
  await expect(picker.getByText('No variation on offer here has this barcode.')).toBeVisible();
  await button(picker, 'Confirm').click();
  await expect(picker.getByText('Dismiss it to go on without it')).toBeVisible();
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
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
    'packages/tooling/scripts/start.mjs',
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
