import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { button, expectAccessible, logIn, searchField, toggle } from './set-up/steps.ts';

const VARIATIONS = '/#/product/variation-follow-product';
const SKU = 'ALB-AC-RUS-STD';
const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)])),
  );
const products = (page) => page.getByRole('table', { name: 'Products' });

test('the login form names what is missing, and shows a refusal until it is acknowledged', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await expect(page).toHaveURL(`${site.url}/#/loginPage`);
  await button(page, 'Log in').click();
  await expect(page.getByRole('alert')).toHaveText(['Field is required', 'Field is required']);
  await expect(page.getByLabel('Username')).toBeFocused();
  await expectAccessible(page);

  await logIn(page, 'admin', 'wrong');
  await expect(page.getByRole('dialog')).toContainText('The username or password is wrong.');
  await page.keyboard.press('Escape');
  await button(page, 'OK').click();
  await expect(page.getByLabel('Password')).toBeFocused();
});

test('a login request that fails is logged and shown as a server error', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByLabel('Username')).toBeVisible();
  await site.stop();
  const logged = page.waitForEvent('console', (message) => message.text().includes('ApiError'));
  await logIn(page);
  await logged;
  await expect(page.getByRole('dialog', { name: 'Error:' })).toContainText(
    'Server Error: The server cannot be reached.',
  );
});

test('login stores the session; logout revokes it, clears all storage and reaches other tabs', async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.url + VARIATIONS);
  await logIn(page);
  await toggle(page, SKU, 'Bundle').click();
  const { token, userRole, userInfo, XT, drawer, bundle } = await stored(page);
  expect([userRole, atob(XT), drawer[0].label, drawer.at(-1).label]).toEqual([
    'ADMIN',
    userInfo.id,
    'Products',
    'Users',
  ]);
  await expect(page.getByRole('navigation', { name: 'Screens' }).getByRole('link')).toHaveText(
    drawer.map(({ label }) => label),
  );
  expect(Math.round((token.expiry - Date.now()) / 600_000)).toBe(66);
  expect(bundle).toMatchObject([{ sku: SKU, isInBundle: true, product: { code: 'ALB-AC' } }]);

  const tab = await context.newPage();
  await tab.goto(site.url);
  await expect(products(tab)).toBeVisible();
  await button(page, 'admin').click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await expect(page.getByText('logOut')).toBeVisible();
  await expect(tab.getByLabel('Username')).toBeVisible();
  expect(await stored(page)).toEqual({});
  const headers = { authorization: `Bearer ${token.value}` };
  await expect.poll(async () => (await fetch(`${site.url}/api/products`, { headers })).status).toBe(401);

  await logIn(page);
  await expect(page).toHaveURL(`${site.url}/#/`);
});

test('an expired session goes to login, and afterwards back to where it was, with its lists', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}${VARIATIONS}?q=alba`);
  await logIn(page);
  await toggle(page, SKU, 'Packing list').click();
  await page.evaluate(() =>
    localStorage.setItem('token', JSON.stringify({ ...JSON.parse(localStorage.token), expiry: Date.now() })),
  );
  await page.reload();
  await expect(page.getByText('Your session has expired')).toBeVisible();
  await logIn(page);
  await expect(page).toHaveURL(`${site.url}${VARIATIONS}?q=alba`);
  await expect(toggle(page, SKU, 'Packing list')).toBeChecked();
});

test('a token that the server refuses ends the session too', async ({ page, site }) => {
  await page.goto(site.url);
  await logIn(page);
  await expect(products(page)).toBeVisible();
  await fetch(`${site.url}/api/logout`, {
    method: 'POST',
    headers: { authorization: `Bearer ${(await stored(page)).token.value}` },
  });
  await searchField(page).fill('oslo');
  await logIn(page);
  await expect(searchField(page)).toHaveValue('oslo');
});

test('staff who open an admin path are logged out; an admin is not', async ({ page, site }) => {
  await site.addStaff('sales');
  await page.goto(`${site.url}/admin/user/all`);
  await logIn(page, 'sales');
  await expect(products(page)).toBeVisible();

  await page.goto(`${site.url}/#/%41dmin/sytemInfo`);
  await expect(page).toHaveURL(`${site.url}/#/loginPage`);
  await expect(page.getByText('logOut')).toBeVisible();
  expect(await stored(page)).toEqual({});

  await logIn(page);
  await expect(products(page)).toBeVisible();
  await page.goto(`${site.url}/#/admin/nothing`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
});

test('a visitor may open a path that contains register, and no other', async ({ page, site }) => {
  await page.goto(`${site.url}/#/no/register/here`);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await page.goto(`${site.url}/#/no/such?register`);
  await expect(page.getByLabel('Username')).toBeVisible();
});
