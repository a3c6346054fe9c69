import assert from 'node:assert/strict';
import { test } from 'node:test';
import { updateVariation } from '@varia/core/contract/products.ts';
import { csv } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { codesOf, fileFrom } from '../../testing/spreadsheets.ts';

const pricesOf = async (shop) =>
  (await shop.variations()).map(({ sku, price, currency }) => `${sku} ${price} ${currency}`);

test('a header or a title that says what the figures stand for is followed', async (t) => {
  const shop = await openShop(t);
  const cases: [string[], string][] = [
    [['货号,品名,单价(元/打)', 'A,杯,120'], '10.00 CNY'],
    [['货号,品名,单价(元/千个)', 'A,杯,120'], '0.12 CNY'],
    [['Mã hàng,Tên hàng,Đơn giá (VNĐ/chục)', 'A,Bát,350.000'], '35000 VND'],
    [['Item No,Description,Price/dz (USD)', 'A,Cup,120'], '10.00 USD'],
    [['Item No,Description,Price per 50 pcs', 'A,Cup,37.00'], '0.74 USD'],
    [['Item No,Description,Price 2025/26', 'A,Cup,37.00'], '37.00 USD'],
    [['Đơn vị tính: 1.000 VNĐ', 'Mã hàng,Tên hàng,Đơn giá', 'A,Ghế,85'], '85000 VND'],
    [['Item No,Description,Price (cents)', 'A,Cup,3800'], '38.00 USD'],
    [['Artikelnummer;Bezeichnung;Preis;PE', 'A;Schraube;37,00;100'], '0.37 USD'],
    [['Mã hàng,Tên hàng,Đơn giá (1.000đ)', 'A,Ghế,350'], '350000 VND'],
    [['Mã hàng,Tên hàng,Đơn giá (triệu đồng)', 'A,Ghế,"3,5"'], '3500000 VND'],
    [['Mã hàng,Tên hàng,Đơn giá,Trọng lượng (kg)', 'A,Ghế,350.000 ₫,2.5'], '350000 VND'],
  ];
  for (const [lines, expected] of cases) {
    const { errors } = await shop.load(csv(...lines), {
      currency: expected.endsWith('USD') ? 'USD' : undefined,
    });
    assert.deepEqual([errors, await pricesOf(shop)], [[], [`A ${expected}`]], lines[0]);
  }
});

test('dollars with a decimal point say nothing about the dong in the same column', async (t) => {
  const shop = await openShop(t);
  await shop.load(csv('SKU,Product name,Price,Currency', 'A,Ghe,350.000,VND', 'B,Ban,12.50,USD'), {
    decimalMark: '.',
  });
  assert.deepEqual(await pricesOf(shop), ['A 350000 VND', 'B 12.50 USD']);
});

test('a variation without a price has that of its product’s row, with its surcharge', async (t) => {
  const shop = await openShop(t);
  await shop.load(
    csv(
      'SKU,Name,Parent SKU,Colour,Price',
      'P1,Chair,,,10',
      'A1,Chair red,P1,Red,',
      'A2,Chair green,P1,Green,12',
    ),
  );
  const header = 'handleId,fieldType,name,sku,price,surcharge,productOptionName1,productOptionDescription1';
  const product = 'w1,Product,Tee,TEE,20,,Color,#000000:Black;#ffffff:White';
  await shop.load(csv(header, product));
  assert.match((await shop.families())[1], /TEE-BLACK Color=Black 20.00, TEE-WHITE Color=White 20.00$/);
  await shop.load(
    csv(header, product, 'w1,Variant,,T-B,,,,#000000:Black', 'w1,Variant,,T-W,,5.0,,#ffffff:White'),
  );
  assert.deepEqual(await shop.families(), [
    'P1 Chair (active): A1 Colour=Red 10.00, A2 Colour=Green 12.00',
    'w1 Tee (active): T-B Color=Black 20.00, T-W Color=White 25.00',
  ]);
});

test('a recommended price is not taken for the price while another column could be it', async (t) => {
  const shop = await openShop(t);
  for (const header of ['Wholesale', 'Dealer']) {
    const file = csv(`Item No,Description,${header},RRP`, 'A1,Cup,3,9');
    const { errors } = await shop.load(file, { supplier: 'Lotus', currency: 'EUR', priceIs: 'cost' });
    assert.deepEqual(codesOf(errors), ['choose_price']);
  }
});

test('a supplier’s sheet that has gained a column and new items is asked about', async (t) => {
  const shop = await openShop(t);
  await shop.load(csv('Item No,Description,Cost', 'A-1,Chair,1000'), { supplier: 'Lotus', currency: 'INR' });
  const { errors } = await shop.load(
    csv('Item No,Description,Cost,Remarks', 'A-1,Chair,1200,', 'B-3,X,2100,new', 'B-4,Y,2100,new'),
  );
  assert.deepEqual(codesOf(errors), ['choose_supplier']);
});

test('an export that is imported twice does not take back what was changed in between', async (t) => {
  const shop = await openShop(t);
  await shop.load(csv('Product code,Product name,SKU,Price', 'A,Chair,A,10'));
  const exported = String(await fileFrom(shop, '/exports/products', { products: {}, format: 'csv' }));
  await shop.load(Buffer.from(exported.replace(',10,USD', ',11,USD')));
  const [{ id, version }] = await shop.variations();
  await shop.call(updateVariation, { id, version, price: '15' });
  for (const cells of [',11,USD', ',10,EUR']) {
    const { warnings } = await shop.load(Buffer.from(exported.replace(',10,USD', cells)));
    assert.deepEqual([codesOf(warnings).includes('outdated'), await pricesOf(shop)], [true, ['A 15.00 USD']]);
  }
});
