import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { productFields, variationFields } from '@varia/core/catalogue/product-fields.ts';
import { customers, languages, materials, suppliers, variationTypes } from '@varia/core/contract/lookups.ts';
import { getProduct } from '@varia/core/contract/products.ts';
import { strFromU8, unzipSync } from 'fflate';
import { loadProducts } from '../../catalogue/stored/products.ts';
import { loadStoredVariations } from '../../catalogue/stored/variations.ts';
import { inWords, openAwkwardShop, openShopWithPicture } from '../../testing/awkward-shop.ts';
import { dump } from '../../testing/installation.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { openShop } from '../../testing/shop.ts';
import { fileFrom, rowsIn } from '../../testing/spreadsheets.ts';
import { addTrade } from '../../testing/trade.ts';
import { photograph, workbook } from '../../testing/workbook.ts';

const partOf = (content, path) => strFromU8(unzipSync(content)[path]);

test('the products that are exported and imported below have a value in every declared field', async (t) => {
  const { database } = await openAwkwardShop(t);
  const stored = await database.read(async (queries) => [
    [productFields, await loadProducts(queries, 'id', [1, 2])],
    [variationFields, await loadStoredVariations(queries, 'productId', [1, 2])],
  ]);
  for (const [fields, records] of stored) {
    const blanks = Object.entries(fields).filter(([name, { blank }]) =>
      records.every(({ record }) => isDeepStrictEqual(record[name], blank)),
    );
    assert.deepEqual(
      blanks.map(([name]) => name),
      [],
    );
  }
});

for (const format of ['xlsx', 'csv']) {
  test(`importing an export changes nothing, and gives an empty installation the same: ${format}`, async (t) => {
    const shop = await openAwkwardShop(t);
    const file = await fileFrom(shop, '/exports/products', { products: [1, 2, 3, 4], format });
    const before = await dump(shop.database);
    const again = await shop.load(file);
    assert.deepEqual(
      [again.errors, again.warnings, again.variations],
      [[], [], { created: 0, updated: 0, unchanged: 6 }],
    );
    assert.deepEqual(await dump(shop.database), before);
    const empty = await openShopWithPicture(t);
    assert.deepEqual((await empty.load(file)).errors, []);
    assert.deepEqual(await inWords(empty), await inWords(shop));
    assert.equal(Object.keys((await empty.call(getProduct, { id: 1 })).attributes).length, 6);
  });
}

test('codes are text, numbers are numbers, the header is frozen, and nothing is a formula', async (t) => {
  const shop = await openAwkwardShop(t);
  const file = await fileFrom(shop, '/exports/products', { products: { q: '0012345' } });
  const [header, row, ...others] = await rowsIn(file);
  assert.deepEqual(
    [
      others,
      ...['Product code', 'SKU', 'Barcode', 'Price', 'Minimum order'].map(
        (name) => row[header.indexOf(name)],
      ),
    ],
    [[], '007', '90.750', '0012345', 1.234, 1000],
  );
  assert.match(partOf(file, 'xl/worksheets/sheet1.xml'), /ySplit="1"[^>]*state="frozen"/);
  assert.doesNotMatch(partOf(file, 'xl/worksheets/sheet1.xml'), /<f>/);
  assert.match(
    String(await fileFrom(shop, '/exports/products', { products: [1], format: 'csv' })),
    /\r\n007,'=1\+1 _x0041_,90\.750,/,
  );
});

test('an edited export renames a SKU and adds a size, and keeps the variations and their images', async (t) => {
  const shop = await openShop(t);
  await shop.load(
    await workbook(
      [
        ['Product code', 'Product name', 'Option: Size', 'SKU'],
        ['A', 'Apron', 'S', 'A-S'],
        ['A', null, 'M', 'A-M'],
      ],
      [
        [2, await photograph('red')],
        [3, await photograph('blue')],
      ],
    ),
  );
  const before = await shop.call(getProduct, { id: 1 });
  const [header, small, medium] = await rowsIn(await fileFrom(shop, '/exports/products', { products: [1] }));
  const { products, variations } = await shop.load(
    await workbook([header, ['A', null, 'A-L', 'L'], medium, small.with(2, 'SMALL')]),
  );
  assert.deepEqual([products.unchanged, variations], [1, { created: 1, updated: 1, unchanged: 1 }]);
  const after = await shop.call(getProduct, { id: 1 });
  assert.deepEqual(
    after.variations.map(({ sku, imageId }) => [sku, imageId]),
    [
      ['SMALL', 1],
      ['A-M', 2],
      ['A-L', null],
    ],
  );
  assert.equal(after.variations[0].id, before.variations[0].id);
});

test('a price list is in the customer’s prices and language, with a thumbnail, and without costs or others’ exclusives', async (t) => {
  const shop = await openShop(t);
  await addTrade(shop.database);
  await shop.load(
    await workbook(
      [
        ['SKU', 'Net weight (kg)', 'Pieces per carton', 'Carton size (cm)', 'Carton tare (kg)'],
        ['CH-OAK', 4, 2, '50x50x100', 2],
        ['LAMP', 1, 1, '30x30x60', 1],
      ],
      [
        [2, await photograph('red')],
        [3, await photograph('blue')],
      ],
    ),
  );
  const listFor = async (code, products = {}) => {
    const [customer] = code ? (await shop.call(customers.list, { q: code })).items : [];
    return fileFrom(shop, '/exports/price-list', {
      products,
      customerId: customer?.id,
      tradeTerm: 'FOB',
      port: 'Haiphong',
      validUntil: '2027-03-31',
    });
  };
  const file = await listFor('HARBOUR');
  const [, , header, oak, ...others] = await rowsIn(file);
  const cells = Object.fromEntries(header.map((name, index) => [name, oak[index]]));
  assert.deepEqual(
    [
      'SKU',
      'Price',
      'Currency',
      'CBM / Carton',
      'Gross weight, kg / Carton',
      'Trade term',
      'Valid until',
    ].map((name) => cells[name]),
    ['CH-OAK', 80, 'USD', 0.25, 10, 'FOB Haiphong', '31-03-2027'],
  );
  assert.deepEqual(
    others.map((row) => row[1]),
    ['CH-ASH', 'LAMP'],
  );
  // The two chairs show one picture, which is stored once.
  assert.deepEqual(
    Array.from(
      partOf(file, 'xl/drawings/drawing1.xml').matchAll(/<xdr:row>(\d+).*?cNvPr id="(\d+)".*?embed="(.*?)"/g),
      ([, ...anchor]) => anchor.join(' '),
    ),
    ['3 4 rId-image-1', '4 5 rId-image-1', '5 6 rId-image-2'],
  );
  assert.equal(partOf(file, 'xl/drawings/_rels/drawing1.xml.rels').match(/media\//g).length, 2);
  assert.doesNotMatch(JSON.stringify(await rowsIn(file)), /61\.25|teak|Plan/i);

  const [linden] = (await shop.call(customers.list, { q: 'LINDEN' })).items;
  await shop.call(customers.update, {
    id: linden.id,
    version: linden.version,
    currency: 'EUR',
    languageId: 2,
  });
  const german = await rowsIn(await listFor('LINDEN'));
  assert.deepEqual(
    [german[2][2], german[3][2], german[3][5], german[3][german[2].indexOf('Währung')], german.at(-1)[1]],
    ['Bezeichnung', 'Stuhl', 'Finish: Eiche\nSize: Small', 'EUR', 'SF-TEAK'],
  );
  await assertRefused(listFor(null, { q: 'sofa' }), /409 nothing_to_offer/);
});

test('a lookup exports with a row for each of its items, and the template imports', async (t) => {
  const shop = await openShop(t);
  for (const format of ['xlsx', 'csv'])
    assert.deepEqual(
      (await shop.load(await fileFrom(shop, `/exports/template?format=${format}`))).errors,
      [],
    );
  assert.deepEqual(await shop.lines(), ['EXAMPLE-OAK-S | Example chair, Oak, Small | 38.50']);
  await shop.call(suppliers.create, {
    name: '=Lotus',
    leadTimeDays: 30,
    contacts: [{ name: 'Sales', phone: '0123' }, { name: 'Shipping' }],
  });
  assert.deepEqual(await rowsIn(await fileFrom(shop, '/exports/lookup?path=/suppliers')), [
    ['Name', 'Status', 'Lead time (days)', 'Products', 'Contact › Name', 'Contact › Phone'],
    ['=Lotus', 'active', 30, 0, 'Sales', '0123'],
    ['=Lotus', 'active', 30, 0, 'Shipping', null],
  ]);
  assert.match(
    String(await fileFrom(shop, `/exports/lookup?path=${variationTypes.list.path}&format=csv`)),
    /\nFinish,active,1,Oak,OAK/,
  );
  const german = await shop.call(languages.create, { code: 'de', name: 'German' });
  await shop.call(materials.create, { name: 'Ash', translations: { [german.id]: 'Esche' } });
  assert.deepEqual((await rowsIn(await fileFrom(shop, '/exports/lookup?path=/materials')))[0], [
    'Name',
    'Translations › German',
    'Status',
    'Products',
  ]);
  await assertRefused(fileFrom(shop, '/exports/lookup?path=/users'), /no lookup/);
});
