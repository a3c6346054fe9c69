import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';
import { mountPicker, openHost } from './set-up/loader.ts';
import { button, chooseInMenu, field, logIn } from './set-up/steps.ts';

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
