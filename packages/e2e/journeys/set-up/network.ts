import { expect } from '@playwright/test';

const PROBE = '/is-intercepted';

const sendProbe = (_root, path) => fetch(path, { method: 'HEAD' }).then(({ status }) => status);

/**
 * `page.route` for a page that is open already. That call resolves a moment before Chromium intercepts, and a
 * request sent in that moment passes unseen. So each frame sends a probe until one is caught.
 */
export async function intercept(page, url, handler, options) {
  await page.route(url, handler, options);
  await page.route(`**${PROBE}`, (route) => route.fulfill({ status: 204 }));
  const frames = (await page.locator('iframe').all()).map((frame) => frame.contentFrame());
  for (const scope of [page, ...frames])
    await expect.poll(() => scope.locator('html').evaluate(sendProbe, PROBE)).toBe(204);
}

/** Catches the next request to this address. `route` resolves when it is sent, and the journey lets it go on. */
export async function catchNext(page, url) {
  let onCaught;
  const route = new Promise((resolve) => (onCaught = resolve));
  await intercept(page, url, onCaught, { times: 1 });
  return { route };
}

/** Holds back the next request of this method to this path, until the returned function is called. */
export async function holdRequest(page, method, path) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(page, `**/api${path}`, async (route) => {
    if (route.request().method() === method) await released;
    await route.continue();
  });
  return release;
}
