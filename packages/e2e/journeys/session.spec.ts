import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';
import { intercept } from './set-up/network.ts';
import {
  button,
  chooseInMenu,
  dialog,
  expectAccessible,
  field,
  logIn,
  openScreen,
  save,
  toggle,
} from './set-up/steps.ts';

const VARIATIONS = '/#/product/variation-follow-product';
const SKU = 'ALB-AC-RUS-STD';
const stored = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)])),
  );

/**
 * Ends the session just as the next write reaches the server. Revoked any sooner, it could be a list that is
 * still loading that is refused, and the password prompt would cover the form before it is saved.
 */
async function endSessionAtNextWrite(page, site) {
  const { token } = await stored(page);
  let isEnded = false;
  await intercept(page, '**/api/**', async (route) => {
    if (route.request().method() === 'PUT' && !isEnded) {
      isEnded = true;
      await site.revoke(token.value);
    }
    await route.continue();
  });
}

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
  await page.mouse.click(5, 5);
  await expect(button(page, 'OK')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Password')).toBeFocused();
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
    'Today',
    'Settings',
  ]);
  for (const section of await page.getByRole('navigation', { name: 'Screens' }).getByRole('button').all())
    await section.click();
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

test('a session that ends under a form asks for the password, and saves what was typed', async ({
  page,
  context,
  site,
}) => {
  await openScreen(page, site, '/product/detail/1');
  await field(page, 'Name').fill('Typed before the end');
  await endSessionAtNextWrite(page, site);
  await button(page, 'Save').click();

  const prompt = dialog(page, 'Your session has ended');
  await expect(field(prompt, 'Password')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await field(prompt, 'Password').fill('wrong');
  await page.keyboard.press('Enter');
  await button(dialog(page, 'Login failed'), 'OK').click();
  await field(prompt, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Typed before the end' })).toBeVisible();

  // Here another tab is the first to notice, and the one to log in.
  await field(page, 'Name').fill('Typed in the first tab');
  await site.revoke((await stored(page)).token.value);
  const tab = await context.newPage();
  await tab.goto(site.url);
  await expect(prompt).toBeVisible();
  await logIn(tab);
  await expect(prompt).toBeHidden();
  await save(page);
  await expect(page.getByRole('heading', { name: 'Typed in the first tab' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Variations', exact: true })).toBeVisible();
});

test('so does one that runs out under a dialog, and the user may log out instead', async ({ page, site }) => {
  await page.clock.install();
  await openScreen(page, site, '/product/tag');
  await button(page, 'New tag').click();
  await field(page, 'Name').fill('Never saved');
  await page.clock.fastForward(661 * 60_000);
  await button(dialog(page, 'Your session has ended'), 'Log out').click();
  await button(page, 'Leave').click();
  await expect(page.getByLabel('Username')).toBeVisible();
  expect(await stored(page)).toEqual({});
});

test('staff who edit their role in local storage are shown nothing of an admin’s', async ({ page, site }) => {
  await site.addStaff('sales');
  await openScreen(page, site, '/', 'sales');
  await page.evaluate(() => {
    localStorage.userRole = '"ADMIN"';
    localStorage.userInfo = JSON.stringify({
      ...JSON.parse(localStorage.userInfo),
      role: 'ADMIN',
      username: 'admin',
    });
  });
  await page.reload();
  for (const path of ['/admin', '/admin/user/all', '/admin/log', '/admin/sytemInfo']) {
    await page.goto(`${site.url}/#${path}`);
    await expect(page.getByRole('alert')).toContainText('Only an admin may do this');
  }
});

test('a user who is disabled is logged out on the next load', async ({ page, site }) => {
  await site.addStaff('sales');
  await openScreen(page, site, '/', 'sales');
  await expect(products(page)).toBeVisible();
  const admin = await (await page.context().browser().newContext()).newPage();
  await openScreen(admin, site, '/admin/user/all');
  await chooseInMenu(admin, 'Actions for sales', 'Disable');
  await button(dialog(admin), 'Disable').click();
  await expect(admin.getByRole('row', { name: 'sales' })).toContainText('Disabled');
  await admin.context().close();
  await page.reload();
  await expect(button(page, 'Log in')).toBeVisible();
});
