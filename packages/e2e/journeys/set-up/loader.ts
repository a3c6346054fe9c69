import { expect } from '@playwright/test';
import { inFrame } from './steps.ts';

/**
 * Opens an empty host page with the loader on it. There, `start(options)` mounts a picker as `picker` and
 * keeps its events in `events`, and `getToken` asks for whoever `erp` names.
 */
export async function openHost(page, site, origin = site.bare) {
  const erp = { username: 'mai', tokens: [], isDown: false };
  await page.exposeFunction('getToken', async ({ customer }) => {
    if (erp.isDown) throw new Error('The ERP is down');
    erp.tokens.push(await site.embedToken({ username: erp.username, customer: erp.customer ?? customer }));
    return erp.tokens.at(-1);
  });
  await page.addInitScript((url) => {
    if (window !== top) return;
    window.events = [];
    window.brief = ({ lines }) => lines.map((line) => `${line.quantity} × ${line.sku}`).join(', ');
    window.failureOf = (call) =>
      call.then(
        () => 'no failure',
        ({ code, message }) => `${code}: ${message}`,
      );
    window.start = async ({ sso = true, ...options } = {}) => {
      const { mount } = await import(`${url}/picker/embed.js`);
      const element = document.body.appendChild(document.createElement('div'));
      element.style.height = options.autoHeight ? '' : '800px';
      window.picker = mount(element, { ...(sso && { getToken }), ...options });
      for (const name of ['ready', 'cancel']) picker.on(name, () => events.push(name));
      for (const name of ['change', 'confirm'])
        picker.on(name, (detail) => events.push(`${detail.reason ?? name}: ${brief(detail)}`));
      picker.on('error', ({ code, message }) => events.push(`${code}: ${message}`));
    };
  }, site.url);
  await page.goto(origin);
  return erp;
}

export async function mountPicker(page, options) {
  await page.evaluate((given) => start(given), options);
  return page.frameLocator('iframe').last();
}

export const expectEvents = (page, expected) =>
  expect.poll(() => page.evaluate(() => events)).toEqual(expected);
export const selection = (page) => page.evaluate(async () => brief(await picker.getSelection()));
export const storedKeys = (page) => inFrame(page).evaluate(() => Object.keys(localStorage).toSorted());
