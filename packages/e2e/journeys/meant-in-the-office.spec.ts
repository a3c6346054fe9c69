import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';
import {
  button,
  callAs,
  chooseInMenu,
  dialog,
  expectAccessible,
  field,
  openScreen,
  quantity,
  searchField,
} from './set-up/steps.ts';

const CHAIR = 'MAR-CH-DEN-STD';
const CLOTH = 'TAY-FB-OAT';
const goTo = (page, path) => page.evaluate((hash) => (location.hash = hash), path);
const saveBar = (page) => page.getByRole('region', { name: 'Unsaved changes' });

async function addOrder(page, lines, fields) {
  const [{ id: customerId }] = (await callAs(page, 'GET', '/customers?q=harbour')).items;
  return callAs(page, 'POST', '/orders', { customerId, currency: 'USD', lines, ...fields });
}

test.describe('in Vietnamese', () => {
  test.use({ locale: 'vi-VN' });

  test('thousands and metres go from the order to its packing list as they were meant', async ({
    page,
    site,
  }) => {
    await page.goto(site.url);
    await field(page, 'Tên đăng nhập').fill('admin');
    await field(page, 'Mật khẩu').fill(PASSWORD);
    await button(page, 'Đăng nhập').click();
    await expect(page.getByRole('table')).toBeVisible();
    const { id } = await addOrder(page, [
      { sku: CHAIR, quantity: 4 },
      { sku: CLOTH, quantity: 1.25 },
    ]);
    await goTo(page, `/order/detail/${id}`);
    const quantityOf = (sku) => field(page, `Số lượng của ${sku}`);
    await expect(quantityOf(CLOTH)).toHaveValue('1,25');
    await quantityOf(CHAIR).fill('2.000');
    await button(page, 'Lưu').click();
    await expect(page.getByText(/Hãy chọn 2.000 là bao nhiêu/)).toBeVisible();
    await page
      .getByRole('heading', { name: 'OR-00002' })
      .evaluate((title) => title.scrollIntoView({ block: 'end' }));
    await expectAccessible(page);
    await button(page, '2000').click();
    await quantityOf(CLOTH).fill('1.200,5');
    await expect(page.getByRole('row', { name: CHAIR })).toContainText('268.640,00 USD');
    await button(page, 'Lưu').click();
    await expect(button(page, 'Lưu')).toBeHidden();

    await chooseInMenu(page, 'Thao tác cho OR-00002', 'Tạo phiếu đóng gói');
    await expect(page.getByRole('columnheader', { name: 'CBM' })).toBeVisible();
    await expect(quantityOf(CLOTH)).toHaveValue('1200,5');
    await quantityOf(CHAIR).fill('1.000');
    await button(page, '1000').click();
    await quantityOf(CLOTH).fill('37,5');
    await button(page, 'Lưu').click();
    await expect(button(page, 'Lưu')).toBeHidden();
    const { lines } = await callAs(page, 'GET', `/orders/${id}/fulfilment`);
    expect(lines.map(({ ordered, packed }) => [ordered, packed])).toEqual([
      [2000, 1000],
      [1200.5, 37.5],
    ]);
  });
});

test('Save stops at a quantity that the picker has refused, in an order and in a bundle', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/order/list');
  const { id } = await addOrder(page, [{ sku: CLOTH, quantity: 2 }]);
  for (const path of [`/order/detail/${id}?adding=true`, '/product/variation-follow-product/edit-bundle/1']) {
    await goTo(page, path);
    await searchField(page).fill(CHAIR);
    await expect(page.getByRole('article').getByRole('checkbox')).toHaveCount(1);
    await quantity(page, CHAIR).pressSequentially('2.000');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(saveBar(page)).toContainText('Not saved. Correct or dismiss “2.000”');
    await button(page, '2').click();
    await button(page, 'Save').click();
    // Two are less than the chair's minimum order.
    if (path.startsWith('/order')) await button(dialog(page), 'Save anyway').click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  }
  const inBrief = (list) => list.map((line) => `${line.quantity} ${line.sku}`);
  expect(inBrief((await callAs(page, 'GET', `/orders/${id}`)).lines)).toContain(`2 ${CHAIR}`);
  expect(inBrief((await callAs(page, 'GET', '/bundles/1')).lines)).toContain(`2 ${CHAIR}`);
});
