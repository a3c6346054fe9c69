import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import axe from 'axe-core';
import { startSession } from '../../../core/src/office/session.ts';
import { createLocalStore } from '../../../core/src/platform/storage/local-store.ts';
import { PASSWORD } from '../../../tooling/scripts/test-data.mjs';

/* `scope` is a page, or a frame in one. */

export async function logIn(scope, username = 'admin', password = PASSWORD) {
  await scope.getByLabel('Username').fill(username);
  await scope.getByLabel('Password').fill(password);
  await scope.getByRole('button', { name: 'Log in' }).click();
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const searchField = (scope) => scope.getByRole('searchbox', { name: 'Search', exact: true });
export const toggle = (scope, sku, list = 'Order') =>
  scope.getByRole('checkbox', { name: `${list} ${sku}`, exact: true });
export const quantity = (scope, sku) => scope.getByLabel(`Quantity of ${sku}`, { exact: true });
export const tray = (scope) => scope.getByRole('region', { name: 'Picked lines' });
export const productNames = (scope) => scope.getByRole('article').getByRole('heading');

export async function pick(scope, sku, list) {
  await searchField(scope).fill(sku);
  await expect(scope.getByRole('article').getByRole('listitem')).toHaveCount(1);
  await toggle(scope, sku, list).click();
}

/** Opens a bare host around these addresses of Varia, and returns the first frame. */
export async function openBare(page, site, ...paths) {
  await page.goto(`${site.bare}/?${new URLSearchParams(paths.map((path) => ['frame', site.url + path]))}`);
  return page.frameLocator('iframe').first();
}

/** For running code in the first frame. `page.frames()` also lists a removed frame, until it has unloaded. */
export const inFrame = (page) => page.frameLocator('iframe').first().locator('html');

/**
 * All that the host has heard. A marker posted from the frame is waited for first: messages keep their
 * order, so whatever the picker posted before now has arrived by then.
 */
export async function heard(page, type = 'selectedOrder') {
  const marker = `marker ${Math.random()}`;
  await inFrame(page).evaluate((_root, text) => parent.postMessage(text, '*'), marker);
  await page.waitForFunction((text) => messages.includes(text), marker);
  return page.evaluate((wanted) => messages.filter((message) => message.type === wanted), type);
}

/** Each selectedOrder so far, as `user: 2 × SKU, 1 × SKU`. */
export async function orders(page) {
  return (await heard(page)).map(
    ({ reason, data }) => `${reason}: ${data.map((line) => `${line.quantity} × ${line.sku}`).join(', ')}`,
  );
}

export async function setOrder(page, data) {
  await page.waitForFunction(() => messages.some(({ type }) => type === 'pickerReady'));
  await page.evaluate((lines) => frames[0].postMessage({ type: 'setOrder', data: lines }, '*'), data);
}

export async function expectAccessible(page, where) {
  // A skeleton pulses without end, and is not waited for.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations !== Infinity)
        .map(({ finished }) => finished),
    ),
  );
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const { violations } = await page.evaluate(
    (runOnly) => axe.run({ runOnly, iframes: false, resultTypes: ['violations'] }),
    tags,
  );
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    where,
  ).toEqual([]);
}

/** Opens a screen of the back office with the session that a login would have stored. Other journeys use its form. */
export async function openScreen(page, site, path, username = 'admin') {
  const { jwtToken, userInfo } = await site.logIn(username);
  const stored = {};
  startSession(
    createLocalStore(() => ({ setItem: (key, text) => (stored[key] = text) })),
    jwtToken,
    userInfo,
    Date.now(),
  );
  const seed = await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await page.goto(`${site.url}/#${path}`);
  await seed.dispose();
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeAttached();
}

export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name });

/** Types into a searchable box, and takes the first match. */
export async function choose(scope, label, text) {
  const box = scope.getByRole('combobox', { name: label, exact: true });
  await box.fill(text);
  await box.press('Enter');
  // The choice may open a dialog, which hides the box.
  await expect(
    scope.getByRole('combobox', { name: label, exact: true, includeHidden: true }).last(),
  ).toHaveValue('');
}

export async function chooseInMenu(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export const openSettings = (page) => page.getByRole('link', { name: 'Settings', exact: true }).click();

export async function save(page) {
  await button(page, 'Save').click();
  await expect(button(page, 'Save')).toBeHidden();
}

export async function downloaded(page, click) {
  const [file] = await Promise.all([page.waitForEvent('download'), click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

/** Types as a scanner does, at its own pace, without waiting for the page to take each key. */
export async function scan(page, code) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 + 0.2;
  const keys = [
    ...[...code].map((key) => ({ key, text: key })),
    { key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  ];
  await Promise.all(
    keys.flatMap((key, index) =>
      ['keyDown', 'keyUp'].map((type) =>
        session.send('Input.dispatchKeyEvent', { type, ...key, timestamp: start + index * 0.005 }),
      ),
    ),
  );
  await session.detach();
}

/** A call to the API as the user who is logged in on this page. */
export const callAs = (page, method, path, body) =>
  page.evaluate(
    async ([verb, address, json]) => {
      const headers = {
        authorization: `Bearer ${/eyJ[\w.-]+/.exec(localStorage.token)[0]}`,
        'content-type': 'application/json',
      };
      const response = await fetch(`/api${address}`, { method: verb, headers, body: json });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    [method, path, JSON.stringify(body)],
  );

export const drop = (page, name, content) =>
  field(page, 'File to import').setInputFiles({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  });
export const importBar = (page) => page.getByRole('region', { name: 'Import', exact: true });
