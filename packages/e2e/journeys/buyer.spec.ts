import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import {
  button,
  callAs,
  chooseInMenu,
  dialog,
  expectAccessible,
  field,
  logIn,
  openScreen,
  quantity,
  searchField,
} from './set-up/steps.ts';

const CHAIR = 'OSL-CH-OAK-STD';

/** A phone that can reach nothing outside `/buyer/`, as behind the proxy of the docs. */
async function phoneOf(browser) {
  const context = await browser.newContext({ viewport: { width: 375, height: 740 }, hasTouch: true });
  const phone = await context.newPage();
  const faults = [];
  phone.on('pageerror', (error) => faults.push(error.message));
  context.on(
    'request',
    (request) => /^data:|^https?:\/\/[^/]+\/buyer\//.test(request.url()) || faults.push(request.url()),
  );
  return { phone, faults };
}

async function order(page, sku, count) {
  await searchField(page).fill(sku);
  await quantity(page, sku).fill(count);
  await quantity(page, sku).press('Enter');
}

test('a buyer fills a container on a phone, sends it once over a bad connection, and accepts the quote', async ({
  page,
  site,
  browser,
}) => {
  await openScreen(page, site, '/offer/detail/new');
  await page.getByRole('checkbox', { name: /Harbour/ }).click();
  await field(page, 'Message').fill('<b>For you</b>');
  await button(page, 'Make the links').dblclick();
  const url = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect((await callAs(page, 'GET', '/offers')).total).toBe(2);

  const { phone, faults } = await phoneOf(browser);
  await phone.goto(url);
  await expect(phone.getByText('<b>For you</b>')).toBeVisible();
  expect((await callAs(page, 'GET', '/offers/2')).visits).toBe(0);
  await order(phone, CHAIR, '40');
  await phone.reload();
  await phone.getByRole('button', { name: /Fits in 1 × 20GP/ }).click();
  await button(phone, 'Fill the rest').click();
  await expect(dialog(phone)).toContainText('40 →', { timeout: 15_000 });
  await button(phone, 'Take these').click();
  await expectAccessible(phone, 'the container');
  await phone.goBack();
  await expect(phone.getByRole('button', { name: /Fits in 1 × 20GP. It is [6-9]\d % full/ })).toBeVisible();
  await searchField(phone).fill(CHAIR);
  await expect(phone.getByRole('article')).toHaveCount(1);
  await phone.keyboard.press('Tab');
  await quantity(phone, CHAIR).focus();
  await expectAccessible(phone, 'the range');

  await button(phone, 'Review and send').click();
  await field(phone, 'Your name').fill('Buyer');
  await phone.route('**/buyer/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(phone, 'Send the order').click();
  await expect(dialog(phone)).toContainText('may not have reached us');
  await button(phone, 'Send the order').click();
  await button(phone, 'OK').click();
  await expect(phone.getByText(/Thank you. We have OR-/)).toBeVisible();
  const { replies, visits } = await callAs(page, 'GET', '/offers/2');
  expect([replies.length, visits]).toEqual([1, 1]);

  await page.goto(`${site.url}/#/order/list`);
  await page.getByRole('link', { name: `${replies[0].order} New` }).click();
  await expect(page.getByText('Buyer sent it')).toBeVisible();
  await expect(button(page, 'Show the plan')).toBeVisible();
  await expect(page.getByText(/Fits in 1 × 20GP/)).toBeVisible();
  await expect.poll(async () => (await callAs(page, 'GET', '/offers/2')).replies[0].isNew).toBe(false);
  await callAs(page, 'POST', `/orders/${replies[0].orderId}/revisions`, {});
  await phone.reload();
  await button(phone, 'Accept').click();
  await button(dialog(phone), 'Accept').click();
  await expect(phone.getByText(/Accepted by Buyer/)).toBeVisible();
  await expectAccessible(phone, 'the order');

  await page.reload();
  await expect(page.getByText('Buyer accepted revision 1')).toBeVisible();
  await chooseInMenu(page, /Actions for the link/, 'Revoke');
  await button(dialog(page), 'Revoke').click();
  await expect(page.getByText('Revoked').first()).toBeVisible();
  await phone.reload();
  await expect(phone.getByRole('heading')).toHaveText('This link is not open');
  expect(faults).toEqual([]);
  await phone.context().close();
});

test('a link asks for its PIN, speaks its customer’s language, and asks what 2.000 means', async ({
  page,
  site,
  browser,
}) => {
  await openScreen(page, site, '/offer/list');
  const [{ id }] = (await callAs(page, 'GET', '/customers?q=nordlicht')).items;
  const { items } = await callAs(page, 'POST', '/offers', {
    customerIds: [id],
    validUntil: '2999-01-01',
    pin: '4711',
  });
  const { phone, faults } = await phoneOf(browser);
  await phone.goto(items[0].url);
  await field(phone, 'PIN').fill('4711');
  await button(phone, 'Continue').click();
  await expect(phone.getByText(/Preise für Nordlicht/)).toBeVisible();
  await field(phone, 'Bestellformular').setInputFiles({
    name: 'order.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`SKU;Quantity\n${CHAIR};2.000\n`),
  });
  await button(dialog(phone), '2000').click();
  await button(phone, 'OK').click();
  await button(phone, 'Prüfen und senden').click();
  await expect(dialog(phone)).toContainText('2.000 Stück');
  expect(faults).toEqual([]);
  await phone.context().close();
});

test('presenting to a new buyer puts the back office out of reach until staff log in again', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/offer/list');
  const token = await page.evaluate(() => /eyJ[\w.-]+/.exec(localStorage.token)[0]);
  await button(page, 'Present to a buyer').click();
  await button(page, 'New buyer').click();
  await field(dialog(page), 'Name').fill('Stand 12');
  await button(dialog(page), 'Add').click();
  await expect(dialog(page)).toBeHidden();
  await button(page, 'Start presenting').click();
  await expect(page.getByText(/Prices for Stand 12/)).toBeVisible();
  expect(
    (await fetch(`${site.url}/api/products`, { headers: { authorization: `Bearer ${token}` } })).status,
  ).toBe(401);

  await order(page, CHAIR, '4');
  await button(page, 'End').click();
  await button(dialog(page), 'End').click();
  await logIn(page);
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeVisible();
  await page.goto(`${site.url}/buyer/?present`);
  await expect(page.getByRole('heading')).toHaveText('This link is not open');
});
