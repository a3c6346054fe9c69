import assert from 'node:assert/strict';
import { test } from 'node:test';
import { suppliers } from '@varia/core/contract/lookups.ts';
import { csv } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { codesOf, previewed } from '../../testing/spreadsheets.ts';
import { guessTarget } from '../columns/aliases.ts';

const terms = { supplier: 'Lotus', currency: 'INR', priceIs: 'cost' };
const sheet = (price) => csv('Item No,Description,Price', `CH-1,Chair,${price}`, 'ST-1,Stool,300');
const costsIn = async (shop) =>
  (await shop.variations()).map(
    (each) => `${each.sku} ${each.cost} ${each.costCurrency}, ${each.price} ${each.currency}`,
  );

test('next month’s sheet gets the same supplier, currency and meaning of its price, and says so', async (t) => {
  const shop = await openShop(t);
  await shop.load(sheet(900), terms);
  const [lotus] = (await shop.call(suppliers.list)).items;
  const heir = await shop.call(suppliers.create, { name: 'Lotus Works' });
  await shop.call(suppliers.merge, { id: lotus.id, intoId: heir.id });
  const { preview, apply } = await previewed(shop, sheet(950));
  assert.deepEqual(preview.file.remembered, { ...terms, supplier: 'Lotus Works', supplierId: heir.id });
  assert.equal(
    preview.warnings[0].message,
    'As last time, the supplier is Lotus Works, the currency is INR, their price is our cost.',
  );
  await apply();
  assert.deepEqual(await costsIn(shop), [
    'LOTUS-CH-1 950.00 INR, null USD',
    'LOTUS-ST-1 300.00 INR, null USD',
  ]);
  assert.equal((await shop.load(sheet(1), { afresh: true, dryRun: true })).products.created, 2);
});

test('whose sheet it is gets asked if two suppliers use its columns, or if its SKUs are one’s item numbers', async (t) => {
  const shop = await openShop(t);
  await shop.load(sheet(900), terms);
  const renamed = csv('Code,Name,Unit price', 'CH-1,Chair,950', 'ST-1,Stool,300');
  assert.match(
    (await shop.load(renamed)).errors[0].message,
    /^The new SKUs are item numbers of Lotus\. Whose sheet/,
  );
  await shop.load(sheet(7), { supplier: 'Fern', currency: 'EUR', priceIs: 'cost' });
  assert.match(
    (await shop.load(sheet(950))).errors[0].message,
    /^These columns have been imported for Lotus, Fern\./,
  );
  await shop.load(sheet(950), { supplier: 'lotus' });
  assert.deepEqual(
    (await costsIn(shop)).filter((line) => line.includes('CH-1')),
    ['LOTUS-CH-1 950.00 INR, null USD', 'FERN-CH-1 7.00 EUR, null USD'],
  );
});

test('the sheet and the header row of last time are found again', async (t) => {
  const shop = await openShop(t);
  const file = (price) =>
    csv('SKU,Product name,Price,Barcode', 'X,Example,1,', 'Tunnus,Nimi,Hinta,Muu', `A,Apron,${price},`);
  await shop.load(file(5), {
    headerRow: 3,
    columns: { Tunnus: 'SKU', Nimi: 'Product name', Hinta: 'Price' },
  });
  await shop.load(file(6));
  assert.deepEqual(await shop.lines(), ['A | Apron | 6.00']);
});

test('beside a column of costs, a recommended price touches neither our price nor our cost', async (t) => {
  const shop = await openShop(t);
  await shop.load(sheet(900), terms);
  await shop.load(csv('SKU,Price', 'LOTUS-CH-1,25'));
  const file = csv('Item No,Name,Cost,RRP', 'CH-1,Chair,910,2000', 'ST-1,Stool,,800');
  assert.deepEqual(codesOf((await shop.load(file, { ...terms, priceIs: undefined })).errors), [
    'choose_price_is',
  ]);
  assert.ok(codesOf((await shop.load(file, terms)).warnings).includes('price_left_out'));
  assert.deepEqual(await costsIn(shop), [
    'LOTUS-CH-1 910.00 INR, 25.00 USD',
    'LOTUS-ST-1 300.00 INR, null USD',
  ]);
});

test('a product called Total is no total, another hyphen is the same SKU, and full-width letters are letters', async (t) => {
  const shop = await openShop(t);
  await shop.load(
    csv('Name,Item No,Price', 'Total Comfort Pillow,1001,20', 'Mat,M-1,5', 'Rug,R–1,6', 'Total amount,,31'),
  );
  await shop.load(csv('SKU,Price,Currency', 'M\u20111,7,ＥＵＲ', 'R-1,ＵＳＤ 8,'));
  assert.deepEqual(await costsIn(shop), [
    '1001 null USD, 20.00 USD',
    'M-1 null USD, 7.00 EUR',
    'R–1 null USD, 8.00 USD',
  ]);
  await shop.load(sheet(900), terms);
  assert.equal((await shop.load(csv('Item No,Description,Price', 'CH–1,Chair,1'))).variations.updated, 1);
});

test('ordinary Vietnamese, Chinese and Spanish headers are known, with their units', () => {
  const targets = {
    'Mã SP': 'SKU',
    'Tên hàng hóa': 'Product name',
    ĐVT: 'Unit',
    'Đơn giá (VNĐ)': 'Price VND',
    'Giá bán lẻ (đồng)': 'Price VND',
    'Giá vốn': 'Cost',
    'Mã vạch': 'Barcode',
    'Xuất xứ': 'Country of origin',
    'Trọng lượng (kg)': 'Net weight kg',
    'Kích thước D x R x C (cm)': 'Size cm',
    'Số lượng/thùng': 'Pieces per carton',
    'Kích thước thùng (mm)': 'Carton size mm',
    'Chiều cao (cm)': 'Height cm',
    'Nhóm hàng': 'Category',
    产品编号: 'SKU',
    产品名称: 'Product name',
    '单价（元）': 'Price CNY',
    '含税单价(美元)': 'Price USD',
    '净重(千克)': 'Net weight kg',
    毛重KG: 'Carton gross weight kg',
    '外箱尺寸（厘米）': 'Carton size cm',
    装箱数: 'Pieces per carton',
    材质: 'Materials',
    起订量: 'Minimum order',
    '货号 Item No': 'SKU',
    'Mã hàng / Item code': 'SKU',
    CODIGO: 'SKU',
    'Price (ＵＳＤ)': 'Price USD',
    'Weight/pallet': '',
  };
  const found = Object.keys(targets).map((header) => [
    header,
    Object.values(guessTarget(header) ?? {})
      .join(' ')
      .trim(),
  ]);
  assert.deepEqual(Object.fromEntries(found), targets);
});
