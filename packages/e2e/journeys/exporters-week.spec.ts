import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';
import { button, choose, chooseInMenu, dialog, downloaded, field } from './set-up/steps.ts';

test.use({ withDemo: false, locale: 'vi-VN' });

const SHEET = `Mã hàng;Tên hàng;Đơn giá;Net weight (kg);Pcs/carton;Carton size (cm);Carton tare (kg)
G-01;Ghế mây Hội An;520.000 ₫;4,5;2;60x55x90;1,2
B-02;Bàn tre Sa Pa;1.300.000 ₫;12;1;120x80x20;2`;

test('an exporter’s week in Vietnamese, from a supplier’s sheet to a loaded container', async ({
  page,
  site,
}) => {
  test.slow();
  const goTo = (path) => page.evaluate((hash) => (location.hash = hash), path);
  async function save(scope = page) {
    await button(scope, 'Lưu').click();
    await expect(button(scope, 'Lưu')).toBeHidden();
  }
  await page.goto(site.url);
  await field(page, 'Tên đăng nhập').fill('admin');
  await field(page, 'Mật khẩu').fill(PASSWORD);
  await button(page, 'Đăng nhập').click();
  await expect(page.getByText('Những bước đầu')).toBeVisible();

  await goTo('/price/currency');
  await button(page, 'Tiền tệ mới').click();
  await field(dialog(page), 'Mã').fill('VND');
  await field(dialog(page), 'Cách nhập').selectOption('1 USD = … VND');
  await field(dialog(page), 'Tỷ giá').fill('26000');
  await save(dialog(page));
  await goTo('/supplier');
  await button(page, 'Nhà cung cấp mới').first().click();
  await field(dialog(page), 'Tên').fill('Mây Tre Việt');
  await save(dialog(page));

  await goTo('/product/import');
  await field(page, 'Tệp cần nhập').setInputFiles({
    name: 'bảng giá.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(SHEET),
  });
  await field(page, 'Nhà cung cấp').fill('Mây');
  await page.getByRole('option', { name: 'Mây Tre Việt' }).click();
  await field(page, 'Giá của họ là').selectOption('Giá vốn của ta');
  await field(page, 'Tiền tệ').selectOption('VND');
  await button(page, 'Nhập dữ liệu').click();
  await button(page, 'Xem sản phẩm').click();

  await page.getByRole('checkbox', { name: 'Chọn trang này' }).check();
  await button(page, 'Từ giá vốn').click();
  await field(dialog(page), 'Biên lãi (%)').fill('50');
  await expect(dialog(page)).toContainText('Thùng chưa có loại: 2');
  await dialog(page).getByRole('checkbox', { name: 'Cộng chi phí đóng gói' }).uncheck();
  await button(dialog(page), 'Áp dụng').click();
  await expect(page.getByRole('row', { name: /Ghế mây/ })).toContainText('40,00 USD');
  await page.getByRole('checkbox', { name: 'Chọn trang này' }).check();
  await page
    .getByRole('region', { name: 'Thao tác hàng loạt', exact: true })
    .getByRole('button', { name: 'Trạng thái' })
    .click();
  await field(dialog(page), 'Trạng thái mới').selectOption('Đang bán');
  await button(dialog(page), 'Áp dụng').click();
  await expect(page.getByRole('row', { name: /Ghế mây/ })).toContainText('Đang bán');

  await goTo('/customer/detail/new');
  await field(page, 'Tên').fill('Harbour Living');
  await field(page, 'Mã').fill('HARBOUR');
  await save();
  await goTo('/order/list');
  await button(page, 'Đơn hàng mới').first().click();
  await choose(dialog(page), 'Khách hàng', 'harbour');
  await button(dialog(page), 'Thêm dòng').click();
  await page.getByRole('textbox', { name: /^Số lượng của .*G-01/ }).fill('200');
  await page.getByRole('textbox', { name: /^Số lượng của .*B-02/ }).fill('50');
  await button(page, 'Quay lại đơn hàng').click();
  await expect(page.getByRole('region', { name: 'Tổng cộng' }).first()).toContainText('13.000,00 USD');
  await save();
  expect((await downloaded(page, () => button(page, 'Phát hành báo giá').click())).name).toBe(
    'OR-00001 revision 1.pdf',
  );
  await button(page, 'Xác nhận').click();
  await button(page, 'Tạo phiếu đóng gói').click();
  await button(page, 'Lập sơ đồ xếp hàng').click();
  await expect(dialog(page)).toContainText(/Vừa trong 1 × 40/);
  await button(page, 'Phân dòng và giữ sơ đồ').click();
  await save();
  const { name } = await downloaded(page, () => chooseInMenu(page, 'Tải xuống', 'Sơ đồ xếp hàng, PDF'));
  expect(name).toBe('PL-00001 load plan.pdf');
});
