import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { catchNext } from './set-up/network.ts';
import {
  button,
  heard,
  inFrame,
  logIn,
  openBare,
  orders,
  pick,
  quantity,
  searchField,
  setOrder,
  toggle,
  tray,
} from './set-up/steps.ts';

const [A, B, OSLO] = ['ALB-AC-RUS-STD', 'ALB-AC-RUS-L', 'OSL-CH-OAK-STD'];

async function openLoggedIn(page, site, path = '/picker/?contextId=SO-1') {
  const picker = await openBare(page, site, path);
  await logIn(picker);
  await expect(toggle(picker, A)).toBeVisible();
  return picker;
}

test('each edit posts the whole order once, in the published shape', async ({ page, site }) => {
  const picker = await openLoggedIn(page, site);
  await pick(picker, OSLO);
  expect(await heard(page)).toEqual([
    {
      type: 'selectedOrder',
      version: 1,
      contextId: 'SO-1',
      reason: 'user',
      data: [
        {
          kind: 'variation',
          id: expect.stringMatching(/^[0-9a-f-]{36}$/),
          sku: OSLO,
          erpId: '10001',
          name: 'Oslo chair, Oak, Standard',
          options: { Finish: 'Oak', Size: 'Standard' },
          quantity: 1,
          unit: 'pcs',
          price: '118.00',
          priceSource: 'catalogue',
          currency: 'USD',
          packing: { cartons: 1, netWeightKg: 4.6, grossWeightKg: 7.1, cbm: 0.311 },
          isInOrder: true,
          isInPakd: false,
          isInBundle: false,
        },
      ],
    },
  ]);

  await pick(picker, A);
  await quantity(picker, A).fill('4');
  await button(picker, `Remove ${OSLO}`).click();
  await button(tray(picker), 'Clear').click();
  await button(picker.getByRole('dialog'), 'Clear').click();
  await expect(tray(picker)).toContainText('No lines yet');
  expect((await orders(page)).slice(1)).toEqual([
    `user: 1 × ${OSLO}, 1 × ${A}`,
    `user: 1 × ${OSLO}, 4 × ${A}`,
    `user: 4 × ${A}`,
    'user: ',
  ]);
});

test('a restored order is not posted until it is sent, and is discarded without a word', async ({
  page,
  site,
}) => {
  const picker = await openLoggedIn(page, site);
  await toggle(picker, A).click();

  await page.reload();
  await expect(toggle(picker, A)).toBeChecked();
  expect(await orders(page)).toEqual([]);
  await button(picker, 'Send to order').click();
  await expect(button(picker, 'Discard')).toBeHidden();
  expect(await orders(page)).toEqual([`user: 1 × ${A}`]);

  await page.reload();
  await button(picker, 'Discard').click();
  expect(await orders(page)).toEqual([]);
  await page.reload();
  await expect(tray(picker)).toContainText('No lines yet');
});

test('the host’s order, even an empty one, beats what is stored', async ({ page, site }) => {
  const picker = await openLoggedIn(page, site);
  await toggle(picker, A).click();
  await page.reload();
  await setOrder(page, []);
  await expect.poll(() => orders(page)).toEqual(['host: ']);
  await expect(toggle(picker, A)).not.toBeChecked();
  await expect(button(picker, 'Send to order')).toBeHidden();
});

test('lines given before login wait for it; price and meta come back; the rest remain the host’s', async ({
  page,
  site,
}) => {
  const picker = await openBare(page, site, '/picker/');
  const freight = { sku: 'FREIGHT', quantity: 1, meta: 'x' };
  await setOrder(page, [{ erpId: 10_001, quantity: 2, price: '99.5', meta: { row: 1 } }, freight]);
  await logIn(picker);
  await expect(tray(picker).getByLabel('Total')).toHaveText('199.00 USD');
  await toggle(picker, A).click();

  const kept = { sku: OSLO, price: '99.5', meta: { row: 1 } };
  const unknownLines = [{ line: freight, reason: 'unknown' }];
  expect(await heard(page)).toMatchObject([
    { reason: 'host', contextId: null, data: [kept], unknownLines },
    { reason: 'user', data: [kept, { sku: A }], unknownLines },
  ]);
});

test('a setOrder without lines is answered with an error, and changes nothing', async ({ page, site }) => {
  const picker = await openLoggedIn(page, site);
  await toggle(picker, A).click();
  await setOrder(page, { sku: B });
  await expect.poll(() => heard(page, 'pickerError')).toMatchObject([{ code: 'invalid_order' }]);
  expect(await orders(page)).toEqual([`user: 1 × ${A}`]);
});

test('a tick made while the host’s lines are on their way is added to them, never posted alone', async ({
  page,
  site,
}) => {
  const picker = await openLoggedIn(page, site);
  await expect.poll(() => heard(page, 'pickerReady')).toHaveLength(1);
  const held = await catchNext(page, '**/lookup');
  await setOrder(page, [{ sku: OSLO, quantity: 5 }]);
  const lookup = await held.route;
  await toggle(picker, A).click();
  expect(await orders(page)).toEqual([]);
  await lookup.continue();
  await expect.poll(() => orders(page)).toEqual([`user: 5 × ${OSLO}, 1 × ${A}`]);
});

test('if the host’s lines cannot be looked up, the order is locked until they can', async ({
  page,
  site,
}) => {
  const picker = await openLoggedIn(page, site);
  await site.stop();
  await setOrder(page, [{ sku: B, quantity: 5 }]);
  await expect(toggle(picker, A)).toBeDisabled();
  await expect(picker.getByText('No connection to the server')).toBeVisible();
  await site.start();
  await toggle(picker, A).click();
  expect(await orders(page)).toEqual([`host: 5 × ${B}`, `user: 5 × ${B}, 1 × ${A}`]);
});

test('logging out and in posts nothing, and the next tick still carries the host’s lines', async ({
  page,
  site,
}) => {
  await site.addStaff('sales');
  const picker = await openLoggedIn(page, site);
  await setOrder(page, [{ sku: B, quantity: 5 }]);
  await expect(toggle(picker, B)).toBeChecked();
  await button(picker, 'Log out').click();
  await expect(picker.getByText('logOut')).toBeVisible();
  expect(await inFrame(page).evaluate(() => localStorage.length)).toBe(0);

  await logIn(picker, 'sales');
  await expect(toggle(picker, B)).toBeChecked();
  await toggle(picker, A).click();
  expect(await orders(page)).toEqual([`host: 5 × ${B}`, `user: 5 × ${B}, 1 × ${A}`]);
});

test('nor does a logout cost a host that never sent an order the lines picked before it', async ({
  page,
  site,
}) => {
  const picker = await openLoggedIn(page, site);
  await toggle(picker, B).click();
  await button(picker, 'Log out').click();
  await logIn(picker);
  await expect(picker.getByText('The order still has 1 line')).toBeVisible();
  await expect(toggle(picker, B)).not.toBeChecked();
  await toggle(picker, A).click();
  await expect.poll(() => orders(page)).toEqual([`user: 1 × ${B}`, `user: 1 × ${B}, 1 × ${A}`]);
});

test('a line ticked again has the host’s price, and a half-typed quantity is taken back at once', async ({
  page,
  site,
}) => {
  const picker = await openLoggedIn(page, site);
  await setOrder(page, [{ sku: A, quantity: 24, price: '400', meta: 7 }]);
  await expect(toggle(picker, A)).toBeChecked();
  await quantity(picker, A).focus();
  await page.keyboard.type('2');
  await expect.poll(async () => (await orders(page)).at(-1)).toBe(`user: 2 × ${A}`);
  await page.keyboard.type('.5');
  await expect.poll(async () => (await orders(page)).at(-1)).toBe(`user: 24 × ${A}`);
  await toggle(picker, A).dblclick();
  expect((await heard(page)).at(-1).data).toMatchObject([{ quantity: 1, price: '400', meta: 7 }]);
});

test('Down waits for the rows of what was typed', async ({ page, site }) => {
  const picker = await openLoggedIn(page, site);
  const held = await catchNext(page, `**/variation-lists?q=${OSLO}*`);
  await searchField(picker).fill(OSLO);
  await page.keyboard.press('ArrowDown');
  const search = await held.route;
  await expect(searchField(picker)).toBeFocused();
  await search.continue();
  await expect(toggle(picker, OSLO)).toBeFocused();
});

test('expiry posts nothing, and keeps the order for the same user only', async ({ page, site }) => {
  await site.addStaff('sales');
  await page.clock.install();
  const picker = await openLoggedIn(page, site);
  await toggle(picker, A).click();

  await page.clock.fastForward('11:00:10');
  await expect(picker.getByText('Your session has expired')).toBeVisible();
  await logIn(picker);
  await expect(toggle(picker, A)).toBeChecked();

  await page.clock.fastForward('11:00:10');
  await logIn(picker, 'sales');
  await expect(toggle(picker, A)).not.toBeChecked();
  expect(await orders(page)).toEqual([`user: 1 × ${A}`]);
});

test('orders are kept apart by context, and another tab neither posts nor leaks in', async ({
  page,
  context,
  site,
}) => {
  const picker = await openLoggedIn(page, site);
  await toggle(picker, A).click();

  const tab = await context.newPage();
  const other = await openBare(tab, site, '/picker/?contextId=SO-2');
  await expect(toggle(other, A)).not.toBeChecked();
  await openBare(tab, site, '/picker/?contextId=SO-1');
  await expect(toggle(other, A)).toBeChecked();
  await toggle(other, B).click();

  await quantity(picker, A).fill('2');
  expect(await orders(page)).toEqual([`user: 1 × ${A}`, `user: 2 × ${A}`]);
});

test('a restored line whose price changed, or that is gone, stays and says so', async ({ page, site }) => {
  const picker = await openLoggedIn(page, site);
  await toggle(picker, A).click();
  await pick(picker, OSLO);
  site.importCsv(['Handle,Variant SKU,Variant Price,Status', `ALB-AC,${A},450,`, 'OSL-CH,,,archived']);
  await page.reload();
  await expect(tray(picker).getByRole('listitem')).toHaveText([
    /450.00 each.*Price changed: was 443.00 USD/,
    /No longer available/,
  ]);
  await button(picker, 'Send to order').click();
  expect(await heard(page)).toMatchObject([
    { data: [{ price: '450.00' }, { sku: OSLO, unavailable: true }] },
  ]);
});

test('the shell posts too, for the order alone, and adds nothing to the host’s history', async ({
  page,
  site,
}) => {
  const shell = await openLoggedIn(page, site, '/product/variation-follow-product?contextId=SO-9');
  const history = await page.evaluate(() => window.history.length);
  await toggle(shell, A, 'Packing list').click();
  await toggle(shell, A).click();
  await searchField(shell).fill('oslo');
  await expect(toggle(shell, OSLO)).toBeVisible();
  expect(await heard(page)).toMatchObject([{ contextId: 'SO-9', data: [{ sku: A, isInPakd: true }] }]);
  expect(await page.evaluate(() => window.history.length)).toBe(history);
});
