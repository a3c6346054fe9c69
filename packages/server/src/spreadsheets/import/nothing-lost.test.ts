import assert from 'node:assert/strict';
import { test } from 'node:test';
import { categories } from '@varia/core/contract/lookups.ts';
import { csv } from '../../testing/installation.ts';
import { openPricedShop } from '../../testing/priced-shop.ts';
import { openShop } from '../../testing/shop.ts';
import { codesOf, fileFrom, previewed } from '../../testing/spreadsheets.ts';
import { staffWith } from '../../testing/staff.ts';

test('a column that is named like a price is never left out unasked while products get none', async (t) => {
  const { load, lines } = await openShop(t);
  const several = csv('SKU,Name,Price,Cost Price,Retail Price', 'A,Stool,49,20,60');
  for (const file of [
    several,
    csv('SKU,Name,Cost,Endkundenpreis', 'A,Stool,20,49'),
    csv('SKU,Product name,Price,Cost,Dealer price', 'A,Stool,,20,49'),
    csv('ID,Type,SKU,Name,Published,Sale price,Regular price', '1,simple,A,Stool,1,49,'),
  ])
    assert.deepEqual(codesOf((await load(file)).errors), ['choose_price'], String(file));
  await load(several, { priceColumn: '' });
  assert.match((await load(several)).warnings[0].message, /As last time, no column is the price/);
  await load(several, { columns: { Price: 'Price' } });
  await load(csv('SKU,Name,Price,Cost Price,Retail Price', 'B,Bench,55,20,60'));
  assert.deepEqual((await lines()).toSorted(), ['A | Stool | 49.00', 'B | Bench | 55.00']);
});

test('the options that a product’s row lists become its variations, without their swatches', async (t) => {
  const { load, families } = await openShop(t);
  const file = csv(
    'handleId,fieldType,name,sku,price,productOptionName1,productOptionDescription1',
    'p1,Product,Mat,MT,20,Size,Small;Large',
    'p2,Product,Rug,RG,30,Shade,"rgb(170,0,0):Red;navy:Sea;#00ff00:Lime"',
    'p2,Variant,,RG-R,,,"rgb(170,0,0):Red"',
    'p2,Variant,,RG-S,,,navy:Sea',
  );
  assert.match(
    (await load(file)).warnings.find(({ code }) => code === 'unused_values').message,
    /lists Lime,/,
  );
  await load(file);
  await load(
    csv(
      'SKU,Name,Options',
      'C-R,Cup,Type=Swatch|Name=Glaze|Value=Red[#aa0000|#ffffff]',
      'C-B,Cup,"Glaze: rgb(0,0,9):Blue"',
    ),
  );
  assert.deepEqual(await families(), [
    'p1 Mat (active): MT-SMALL Size=Small 20.00, MT-LARGE Size=Large 20.00',
    'p2 Rug (active): RG-R Shade=Red 30.00, RG-S Shade=Sea 30.00',
    'CUP Cup (active): C-R Glaze=Red, C-B Glaze=Blue',
  ]);
});

test('Odoo’s values on following rows belong to the row above', async (t) => {
  const { load, families } = await openShop(t);
  await load(
    csv(
      'Internal Reference,Name,Sales Price,Variant Values',
      'B-1,Bench,80,Wood: Oak',
      ',,,Length: Short',
      'B-2,Bench,95,Wood: Oak',
      ',,,Length: Long',
    ),
  );
  assert.deepEqual(await families(), [
    'BENCH Bench (active): B-1 Wood=Oak Length=Short 80.00, B-2 Wood=Oak Length=Long 95.00',
  ]);
});

test('so do Odoo’s attributes in two columns, and Zoho’s package is no carton', async (t) => {
  const { load, families } = await openShop(t);
  await load(
    csv(
      'Internal Reference,Name,Sales Price,Variant Values/Attribute,Variant Values/Value',
      'B-1,Bench,80,Wood,Oak',
      ',,,Length,Short',
      'B-2,Bench,95,Wood,Oak',
      ',,,Length,Long',
    ),
  );
  await load(
    csv(
      'Item Name,SKU,Selling Price,Package Weight,Package Length,Package Width,Package Height,Weight Unit,Dimension Unit,AttributeName1,AttributeOption1',
      'Cup,C-1,4,1,2,3,4,kg,cm,Size,S',
    ),
  );
  assert.deepEqual(await families(), [
    'BENCH Bench (active): B-1 Wood=Oak Length=Short 80.00, B-2 Wood=Oak Length=Long 95.00',
    'CUP Cup (active): C-1 Size=S 4.00',
  ]);
});

test('a row with a name and no SKU gets one, takes nobody’s code, and is found again', async (t) => {
  const { load, lines } = await openShop(t);
  await load(csv('SKU,Product name,Price', 'ASH-STOOL,Something else,1', 'E-1,Elm stool,2'));
  const mixed = csv('SKU,Name,Price', 'S-1,Oak stool,49', ',Oak stool,50', ',Ash stool,55');
  const named = csv('Product name,Price', 'Elm stool,3', '木凳,4');
  for (const file of [mixed, named, mixed, named])
    assert.deepEqual((await load(file, { rowsAreProducts: true })).errors, []);
  assert.deepEqual((await lines()).toSorted(), [
    'ASH-STOOL | Something else | 1.00',
    'ASH-STOOL-2 | Ash stool | 55.00',
    'E-1 | Elm stool | 3.00',
    'OAK-STOOL | Oak stool | 50.00',
    'S-1 | Oak stool | 49.00',
    '木凳 | 木凳 | 4.00',
  ]);
  assert.deepEqual(codesOf((await load(csv('Product name,Price', 'Oak stool,3'))).errors), [
    'ambiguous_name',
  ]);
  assert.deepEqual(codesOf((await load(csv('Kennung,Product name,Price', 'X-100,Box,3'))).errors), [
    'choose_sku',
  ]);
});

test('units in columns of their own are read row by row, and a category beats a product type', async (t) => {
  const { call, load, variations } = await openShop(t);
  await load(
    csv(
      'SKU,Item Name,Product Type,Category Name,Weight Unit,Package Weight,Height,Dimension Unit',
      'A,Stool,Furniture,Seating,kg,3.5,45,cm',
      'B,Table,Furniture,Seating,lb,10,10,in',
    ),
  );
  assert.deepEqual(
    (await variations()).map(({ netWeightKg, heightCm }) => [netWeightKg, heightCm]),
    [
      [3.5, 45],
      [4.535924, 25.4],
    ],
  );
  assert.deepEqual(
    (await call(categories.list)).items.map(({ name }) => name),
    ['Seating'],
  );
});

test('WooCommerce’s cost is known in Italian, French and Portuguese', async (t) => {
  const { load, variations } = await openShop(t);
  const headers = [
    'ID,Tipo,SKU,Nome,Prezzo di listino,Costo dei beni',
    'ID,Type,UGS,Nom,Tarif régulier,Coût des marchandises vendues',
    'ID,Tipo,REF,Nome,Preço normal,Preço de custo',
  ];
  for (const [place, header] of headers.entries())
    await load(csv(header, `${place + 1},simple,S${place},Stool ${place},9,4`));
  assert.deepEqual(
    (await variations()).map(({ price, cost }) => `${price} ${cost}`),
    ['9.00 4.00', '9.00 4.00', '9.00 4.00'],
  );
});

test('an export made without costs imports without a word about cost currencies', async (t) => {
  const shop = await openPricedShop(t);
  const blind = await staffWith(shop, 'editsCatalogue', 'editsPrices');
  const file = await fileFrom(blind, '/exports/products', { format: 'xlsx', products: {} });
  for (const user of [blind, shop]) {
    const { warnings, variations } = (await previewed(user, file)).preview;
    assert.deepEqual([warnings, variations.updated], [[], 0]);
  }
});
