import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { expectEvents, mountPicker, openHost, selection } from './set-up/loader.ts';
import {
  button,
  inFrame,
  logIn,
  openBare,
  orders,
  productNames,
  searchField,
  toggle,
  tray,
} from './set-up/steps.ts';

const [A, B] = ['ALB-AC-RUS-STD', 'ALB-AC-RUS-L'];

test('with storage blocked, the order is made in memory and the loader brings it through a reload', async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await openHost(page, site);
  const picker = await mountPicker(page, { sso: false, contextId: 'SO-1' });
  await logIn(picker);
  await toggle(picker, A).click();
  await expect(tray(picker)).toContainText('storage is blocked or full');
  await inFrame(page).evaluate(() => location.reload());
  await logIn(picker);
  await expect(toggle(picker, A)).toBeChecked();
});

test('with storage full it says so, until there is room again', async ({ page, site }) => {
  const picker = await openBare(page, site, '/picker/');
  await logIn(picker);
  await expect(toggle(picker, A)).toBeVisible();
  await inFrame(page).evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await toggle(picker, A).click();
  await expect(tray(picker)).toContainText('storage is blocked or full');
  await inFrame(page).evaluate(() => localStorage.removeItem('filler'));
  await toggle(picker, B).click();
  await expect(tray(picker)).not.toContainText('storage');
  expect((await orders(page)).at(-1)).toBe(`user: 1 × ${A}, 1 × ${B}`);
});

test('of a damaged list, what can be read is kept, and the user is told', async ({ page, site }) => {
  const picker = await openBare(page, site, '/picker/');
  await logIn(picker);
  await toggle(picker, A).click();
  await toggle(picker, B).click();
  await inFrame(page).evaluate(
    () => (localStorage.orderForErp = localStorage.orderForErp.replace('"quantity":1', '"quantity":"?"')),
  );
  await page.reload();
  await expect(tray(picker)).toContainText('The saved list was damaged');
  await expect(tray(picker).getByRole('listitem')).toHaveText([new RegExp(B)]);
  await inFrame(page).evaluate(() => (localStorage.orderForErp = '[{"id":'));
  await page.reload();
  await expect(tray(picker)).toContainText(/damaged.*No lines yet/);
  expect(await orders(page)).toEqual([]);
});

test('a sandboxed frame works without allow-forms, and says what it needs without allow-same-origin', async ({
  page,
  site,
}) => {
  await page.goto(site.bare);
  const addFrame = (sandbox) =>
    page.evaluate((given) => document.body.append(Object.assign(document.createElement('iframe'), given)), {
      sandbox,
      src: `${site.url}/picker/`,
      width: 1100,
      height: 800,
    });
  await addFrame('allow-scripts allow-same-origin');
  const picker = page.frameLocator('iframe').first();
  await logIn(picker);
  await toggle(picker, A).click();
  await button(picker, 'Clear').click();
  await button(picker.getByRole('dialog'), 'Clear').click();
  expect(await orders(page)).toEqual([`user: 1 × ${A}`, 'user: ']);

  await addFrame('allow-scripts');
  await expect(page.frameLocator('iframe').last().getByText('allow-same-origin')).toHaveCSS('opacity', '1');
});

test('under a plain-HTTP host all of it works', async ({ page, site }) => {
  await openHost(page, site, site.plainHttp);
  const picker = await mountPicker(page, { contextId: 'SO-1' });
  await toggle(picker, A).click();
  await button(picker, 'Confirm').click();
  await expectEvents(page, ['ready', `user: 1 × ${A}`, `confirm: 1 × ${A}`]);
  expect(await inFrame(page).evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([
    false,
    'undefined',
  ]);
});

test('while the server is down the order can be edited, and when it is back the picker carries on', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const picker = await mountPicker(page);
  await toggle(picker, A).click();
  await site.stop();
  await searchField(picker).fill('oslo');
  await expect(picker.getByText('No connection to the server')).toBeVisible();
  await button(picker, `One more of ${A}`).click();
  await site.start();
  await expect(productNames(picker)).toHaveText(['Oslo chair']);
  await expect(picker.getByText('No connection to the server')).toBeHidden();
  expect(await selection(page)).toBe(`2 × ${A}`);
});

test('a frame that reloads while the server is down comes back by itself, with the order', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const history = await page.evaluate(() => window.history.length);
  const picker = await mountPicker(page);
  await toggle(picker, A).click();
  await site.stop();
  await page.evaluate(() => document.body.append(window.picker.frame.parentElement));
  await expect(page.getByRole('alert')).toContainText('Varia cannot be reached');
  await site.start();
  await expect(toggle(picker, A)).toBeChecked();
  await expectEvents(page, ['ready', `user: 1 × ${A}`, expect.stringMatching(/^unreachable/), 'ready']);
  expect(await page.evaluate(() => window.history.length)).toBe(history);
});
