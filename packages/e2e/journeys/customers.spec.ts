import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { mountPicker, openHost, selection } from './set-up/loader.ts';
import { button, heard, inFrame, logIn, openBare, orders, pick, toggle, tray } from './set-up/steps.ts';

const [A, HARBOURS_OWN] = ['ALB-AC-RUS-STD', 'FEN-AC-MOS-OAK-STD'];
const address = (customer) => `/picker/?contextId=SO-1&customer=${customer}`;

test('a draft is its customer’s, and one of release 1 is repriced for whoever opens it', async ({
  page,
  site,
}) => {
  const picker = await openBare(page, site, address('HARBOUR'));
  await logIn(picker);
  await pick(picker, HARBOURS_OWN);
  await openBare(page, site, address('LINDEN'));
  await toggle(picker, A).click();
  expect(await orders(page)).toEqual([`user: 1 × ${A}`]);
  await openBare(page, site, address('harbour'));
  await expect(tray(picker).getByRole('listitem')).toHaveText([new RegExp(HARBOURS_OWN)]);

  await inFrame(page).evaluate(() => {
    const keys = Object.keys(localStorage)
      .filter((key) => key.startsWith('orderForErp:'))
      .toSorted();
    const lines = keys.flatMap((key) => JSON.parse(localStorage[key]));
    for (const key of keys) localStorage.removeItem(key);
    localStorage[`orderForErp:${JSON.parse(localStorage.userInfo).id}:SO-1`] = JSON.stringify(
      lines.map(({ pricedFor, isInPakd, isInBundle, ...line }) => line),
    );
  });
  await openBare(page, site, address('NORDLICHT'));
  await button(picker, 'Send to order').click();
  await expect
    .poll(() => heard(page))
    .toMatchObject([
      {
        data: [
          { sku: HARBOURS_OWN, unavailable: true, price: null },
          { sku: A, currency: 'EUR' },
        ],
      },
    ]);
});

test('a draft that is sent after a reload has the customer’s price, though the options come after the login', async ({
  page,
  site,
}) => {
  const options = { sso: false, contextId: 'SO-1', customer: 'NORDLICHT' };
  const posted = async () => (await heard(page)).at(-1)?.data;
  await openHost(page, site);
  const picker = await mountPicker(page, options);
  await logIn(picker);
  await toggle(picker, A).click();
  const ordered = await posted();
  expect(ordered).toMatchObject([{ currency: 'EUR' }]);
  await page.reload();
  await button(await mountPicker(page, options), 'Send to order').click();
  await expect.poll(posted).toEqual(ordered);
});

test('a customer that only the token names has a draft of their own too', async ({ page, site }) => {
  const erp = await openHost(page, site);
  erp.customer = 'HARBOUR';
  await pick(await mountPicker(page, { contextId: 'SO-1' }), HARBOURS_OWN);
  erp.customer = 'LINDEN';
  await page.reload();
  await toggle(await mountPicker(page, { contextId: 'SO-1' }), A).click();
  expect(await selection(page)).toBe(`1 × ${A}`);
});

test('with a wrong option no line is priced, and mending it keeps the customer', async ({ page, site }) => {
  await openHost(page, site);
  await mountPicker(page, { customer: 'LINDEN', max: 'many', selection: [{ sku: A, quantity: 1 }] });
  await page.evaluate(() => window.picker.setOptions({ max: 5 }));
  expect((await page.evaluate(() => window.picker.getSelection())).lines).toMatchObject([
    { price: '323.73', currency: 'GBP' },
  ]);
});
