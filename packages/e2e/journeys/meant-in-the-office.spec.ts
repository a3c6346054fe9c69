import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { ALBA, cell, expectColumn } from './set-up/grid.ts';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';
import {
  button,
  callAs,
  dialog,
  expectAccessible,
  field,
  openScreen,
  quantity,
  save,
  searchField,
  chooseInMenu,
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

test('the grid and the bulk dialog read dong as whole, and ask about dollars', async ({ page, site }) => {
  await openScreen(page, site, ALBA);
  await cell(page, 1, 'Price').click();
  await page.keyboard.type('1.250\n2.500\n');
  await button(page, 'Save').click();
  await expect(saveBar(page)).toContainText('Say how much 1.250 is');
  await expectAccessible(page);
  await button(page, '1250').click();
  await expectColumn(page, 'Price', ['1250', '2500']);
  await save(page);

  const { variations } = await callAs(page, 'GET', '/products/6');
  await callAs(page, 'PUT', `/variations/${variations[0].id}`, {
    version: variations[0].version,
    price: '100',
    currency: 'VND',
  });
  await page.reload();
  await cell(page, 1, 'Price').click();
  await page.keyboard.type('850.000\n');
  await save(page);
  await expectColumn(page, 'Price', ['850000']);

  await goTo(page, '/product/list?q=alba');
  await page.getByRole('checkbox', { name: 'Select this page' }).click();
  await button(page.getByRole('region', { name: 'Bulk actions', exact: true }), 'Price').click();
  await field(dialog(page), 'Change by').fill('150.000');
  await field(dialog(page), 'In').selectOption('VND');
  await expect(dialog(page)).toContainText('850,000 → 1,000,000 VND');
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

test('two editors of one order each keep what they entered, and choose a discount whole', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/order/list');
  const order = await addOrder(page, [{ sku: CHAIR, quantity: 4 }], {
    charges: [{ name: 'Freight', amount: '300' }],
  });
  await goTo(page, `/order/detail/${order.id}`);
  await field(page, `Quantity of ${CHAIR}`).fill('400');
  await field(page, 'Discount').fill('5');
  await field(page, 'Amount of charge 1').fill('350');
  await callAs(page, 'PUT', `/orders/${order.id}`, {
    version: order.version,
    discount: '200',
    discountKind: 'amount',
    charges: [{ ...order.charges[0], name: 'Sea freight' }],
    lines: [
      { ...order.lines[0], price: '120', priceSource: 'given' },
      { sku: 'OSL-CH-OAK-STD', quantity: 10 },
    ],
  });
  await button(page, 'Save').click();
  await expect(page.getByRole('list', { name: 'Changed by both' }).getByRole('listitem')).toHaveText([
    /They have “200 USD”, and you have “5 %”/,
  ]);
  await expect(page.getByRole('list', { name: 'Their changes' }).getByText(/OSL-CH/)).toHaveText([
    /Added 10 × Oslo chair/,
  ]);
  await button(page, 'Take theirs: Discount').click();
  await save(page);
  expect(await callAs(page, 'GET', `/orders/${order.id}`)).toMatchObject({
    discount: '200',
    discountKind: 'amount',
    charges: [{ name: 'Sea freight', amount: '350' }],
    lines: [{ quantity: 400, price: '120.00', priceSource: 'given' }, { quantity: 10 }],
  });
});

test('From cost shows the prices that move with it, and opens again with the last run’s settings', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/product/list?q=TAY-FB');
  for (const [before, margin] of [
    ['30', '45'],
    ['45', '60'],
    ['60', '50'],
  ]) {
    await page.getByRole('checkbox', { name: 'Select this page' }).check();
    await button(page, 'From cost').click();
    await expect(field(dialog(page), 'Margin (%)')).toHaveValue(before);
    await field(dialog(page), 'Margin (%)').fill(margin);
    await expect(dialog(page)).toContainText(`${margin}.0 % margin`);
    await expect(dialog(page).getByRole('list', { name: 'Other prices' }).first()).toContainText(
      /EUR: [\d.]+ → .*EUR from 50: .*USD from 50: /,
    );
    await button(dialog(page), 'Apply').click();
    await expect(dialog(page)).toBeHidden();
  }
});
