import { expect } from '@playwright/test';
import { paths } from '../../core/src/office/paths.ts';
import { test } from './set-up/fixtures.ts';
import { PASSWORD } from './set-up/load-demo.ts';
import { mountPicker, openHost } from './set-up/loader.ts';
import { intercept } from './set-up/network.ts';
import { button, callAs, chooseInMenu, field, logIn, openScreen } from './set-up/steps.ts';

async function logInInVietnamese(page, username) {
  await field(page, 'Tên đăng nhập').fill(username);
  await field(page, 'Mật khẩu').fill(PASSWORD);
  await button(page, 'Đăng nhập').click();
}

test.describe('in a Vietnamese browser', () => {
  test.use({ locale: 'vi-VN' });

  test('each user has their own language, and only that one is fetched', async ({ page, site }) => {
    const fetched = [];
    page.on('request', (request) => request.url().includes('/languages/') && fetched.push(request.url()));
    await site.addStaff('sales');
    await page.goto(site.url);
    await logInInVietnamese(page, 'nobody');
    await expect(page.getByText('Tên đăng nhập hoặc mật khẩu không đúng.')).toBeVisible();
    expect(fetched).toEqual([`${site.url}/languages/shell/vi.json`]);

    await page.reload();
    await logInInVietnamese(page, 'admin');
    await button(page, 'Cột').click();
    await page.getByRole('checkbox', { name: 'Nhà cung cấp' }).check();
    await page.keyboard.press('Escape');
    await chooseInMenu(page, 'admin', '中文');
    await expect(page).toHaveTitle('产品 · Varia');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
    await expect(page.getByRole('columnheader', { name: '供应商' })).toBeVisible();

    await chooseInMenu(page, 'admin', '退出登录');
    await page.getByRole('radio', { name: 'English' }).click();
    await logIn(page, 'sales');
    await expect(page).toHaveTitle('Products · Varia');
    await chooseInMenu(page, 'sales', 'Log out');
    await logIn(page, 'admin');
    await expect(page).toHaveTitle('产品 · Varia');
  });

  test('the picker stays English until its host gives a locale', async ({ page, site }) => {
    await openHost(page, site);
    const english = await mountPicker(page, {});
    await expect(button(english, 'Paste lines')).toBeVisible();
    const chinese = await mountPicker(page, { locale: 'zh-CN' });
    await expect(button(chinese, '粘贴明细')).toBeVisible();
  });
});

/** Units, codes and names that every language leaves as they are. */
const UNTRANSLATED = /^(Varia|Excel|Ctrl|English|Ti|ng|Vi|kg|cm|mm|dd|yyyy|pcs|https|SQLite|admin)$/;

/** The Latin words that the page shows or tells a screen reader, outside the marks of a translated text. */
function wordsOutsideMarks() {
  const texts = [document.title];
  for (const element of document.querySelectorAll('body *:not(style, code, pre, textarea)')) {
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    texts.push(own.map((node) => node.data).join(' '));
    texts.push(
      ...['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
  }
  return texts.flatMap((text) => text.replace(/⟦.*⟧|⟦.*|.*⟧/s, '').match(/[A-Za-z][a-z]+|SQLite/g) ?? []);
}

/** The words of an answer's values, which are the catalogue's own texts. */
const wordsOfData = (value) =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(wordsOfData)
    : (String(value).match(/[A-Za-z][a-z]+/g) ?? []);

test('in a pseudo-language, no route shows a text that was not given to the translator', async ({
  page,
  site,
}) => {
  test.slow();
  await openScreen(page, site, '/');
  const { items } = await callAs(page, 'GET', '/variations?pageSize=3');
  const lines = items.map(({ sku }) => ({ sku, quantity: 20 }));
  const order = await callAs(page, 'POST', '/orders', { customerId: 1, stage: 'confirmed', lines });
  const list = await callAs(page, 'POST', `/orders/${order.id}/packing-lists`, {});
  const userId = await page.evaluate(() => JSON.parse(localStorage.userInfo).id);
  const ids = { userId, orderId: order.id, packingListId: list.id };

  const known = new Set();
  const underWay = new Set();
  await intercept(page, '**/languages/shell/zh.json', async (route) => {
    const texts = Object.entries(await (await route.fetch()).json());
    await route.fulfill({ json: Object.fromEntries(texts.map(([key, text]) => [key, `⟦${String(text)}⟧`])) });
  });
  await intercept(page, '**/api/**', async (route) => {
    const response = await route.fetch();
    for (const word of wordsOfData(await response.json())) known.add(word);
    await route.fulfill({ response });
  });
  page.on('request', (request) => underWay.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => underWay.delete(request));
  await chooseInMenu(page, 'admin', '中文');
  await expect(page).toHaveTitle('⟦产品⟧ · Varia');

  const missed = [];
  for (const path of Object.values(paths)) {
    underWay.clear();
    known.clear();
    await page.goto('about:blank');
    await page.goto(`${site.url}/#${path.replace(/:(\w+)/g, (_, name) => ids[name] ?? 1)}`);
    await expect(page.getByRole('main').getByRole('heading', { level: 1 }), path).toBeVisible();
    await expect(page.getByText('⟦正在加载⟧')).toHaveCount(0);
    await expect.poll(() => underWay.size, { intervals: [50] }).toBe(0);
    const words = new Set(await page.evaluate(wordsOutsideMarks));
    const foreign = [...words].filter((word) => !known.has(word) && !UNTRANSLATED.test(word));
    if (foreign.length > 0) missed.push(`${path}: ${foreign.join(' ')}`);
  }
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  expect(missed).toEqual([]);
});
