import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { uploadImage } from '@varia/core/api/endpoints/images.ts';
import {
  customers,
  languages,
  suppliers,
  templates,
  variationTypes,
} from '@varia/core/api/endpoints/lookups.ts';
import { cartonTypes, packingStyles } from '@varia/core/api/endpoints/packing.ts';
import { getProduct, updateProduct } from '@varia/core/api/endpoints/products.ts';
import { productFields, variationFields } from '@varia/core/catalogue/product-fields.ts';
import { strFromU8, unzipSync } from 'fflate';
import { loadProducts } from '../../catalogue/stored/products.ts';
import { loadStoredVariations } from '../../catalogue/stored/variations.ts';
import { describeRecords } from '../../platform/changes/describe.ts';
import { csv, dump } from '../../testing/installation.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { openShop } from '../../testing/shop.ts';
import { fileFrom, rowsIn } from '../../testing/spreadsheets.ts';
import { addTrade } from '../../testing/trade.ts';
import { photograph, workbook } from '../../testing/workbook.ts';

const partOf = (content, path) => strFromU8(unzipSync(content)[path]);

/** A value for each plain field that core declares, so that a new one is tested without a line here. */
const plainCells = Object.fromEntries(
  [...Object.values(productFields), ...Object.values(variationFields)]
    .filter(({ cell }) => cell)
    .map(({ header, cell }) => [header, { text: 'Some text', code: '0012', count: 12 }[cell]]),
);

/** An empty shop with one picture in its library, since a file names pictures and does not hold them. */
async function openShopWithPicture(t) {
  const shop = await openShop(t);
  await shop.call(uploadImage, {}, { file: new File([await photograph('red')], 'front.png') });
  return shop;
}

/** Every field that a product can have, with texts that a spreadsheet would like to change. */
async function openAwkwardShop(t) {
  const shop = await openShopWithPicture(t);
  const choices = ['In; out', 'Porch'].map((name, index) => ({ id: `c${index}`, name }));
  const kinds = ['text', 'number', 'choice', 'choices', 'yesNo', 'date'];
  await shop.call(templates.create, {
    name: 'Seats',
    attributes: kinds.map((kind) => ({
      id: kind,
      name: `The ${kind}`,
      kind,
      choices,
      unit: kind === 'number' ? 'cm' : '',
    })),
  });
  await shop.call(customers.create, { name: 'Linden', code: 'L' });
  await shop.call(languages.create, { name: 'German', code: 'de' });
  await shop.call(packingStyles.create, { name: 'Flat' });
  await shop.call(cartonTypes.create, { name: 'Double', pricePerM2: '1' });
  const cells = {
    ...plainCells,
    Images: 'front',
    'Variation image': 'front',
    'Product code': '007',
    'Product name': '=1+1 _x005F_x0041_',
    'Option: Finish': '1,2 m',
    'Option: Size': '-5',
    SKU: '90.750',
    Barcode: '0012345',
    'ERP id': '@7',
    'Supplier item number': '1-2',
    Price: 1.234,
    Currency: 'KWD',
    Cost: 0,
    'Cost currency': 'EUR',
    'Length (cm)': 12.345,
    'Width (cm)': 2,
    'Height (cm)': 3,
    'Net weight (kg)': 0.000001,
    'Packing style': 'Flat',
    'Carton type': 'Double',
    'Carton size (cm)': '1x2x3',
    'Carton tare (kg)': 0,
    'Carton net share': 40,
    'Carton 2 size (cm)': '4x5x6',
    'Carton 2 label': 'Legs',
    'Carton 2 net share': 60,
    Status: 'draft',
    Description: '\'=Two\n"lines"; one,\ttab',
    Category: 'A \\> B > C\\; D; E',
    Materials: 'Oak\\\\; Cane',
    Tags: 'New; +1',
    Supplier: 'Lotus',
    Segment: 'Hotel',
    Source: 'Fair',
    Unit: 'set',
    'HS code': '0401.60',
    'Country of origin': 'Việt Nam',
    'Minimum order': 1000,
    'Exclusive to': 'Linden',
    'Left out': 'Finish=Ash + Size=a\\=b',
    'Product name [de]': 'Stuhl',
    'Description [de]': 'Aus Eiche',
    Template: 'Seats',
    'Attribute: The text': '0012',
    'Attribute: The number': '-1.234',
    'Attribute: The choice': 'in; OUT',
    'Attribute: The choices': 'Porch; In\\; out',
    'Attribute: The yesNo': 'no',
    'Attribute: The date': '25.12.2026',
  };
  assert.deepEqual((await shop.load(await workbook([Object.keys(cells), Object.values(cells)]))).errors, []);
  await shop.load(
    csv(
      'Product code,Product name,Option: Size,Option: Finish,SKU,Status',
      'B,Bench,S,Oak,B-1,',
      'C,Cot,S,,C-1,archived',
      'D,Door,,,D-1,',
    ),
  );
  // An archived twin of an active variation, and one that is left from before the product had a type.
  const [bench, door] = await Promise.all([2, 4].map((id) => shop.call(getProduct, { id })));
  const { valueIds } = bench.variations[0];
  await shop.call(updateProduct, {
    id: 2,
    version: bench.version,
    variations: [{ sku: 'B-OLD', valueIds, status: 'archived' }],
  });
  await shop.call(updateProduct, {
    id: 4,
    version: door.version,
    typeIds: bench.typeIds.slice(0, 1),
    variations: [
      { id: door.variations[0].id, status: 'archived' },
      { sku: 'D-2', valueIds: valueIds.slice(0, 1) },
    ],
  });
  return shop;
}

/** The products and variations in words, since ids differ between installations. */
const inWords = ({ database }) =>
  database.read(async (queries) => {
    const ids = (await queries.selectFrom('product').select('id').orderBy('id').execute()).map(
      ({ id }) => id,
    );
    const products = (await loadProducts(queries, 'id', ids)).toSorted((a, b) => a.id - b.id);
    const records = [...products, ...(await loadStoredVariations(queries, 'productId', ids))];
    const described = await describeRecords(
      queries,
      records.map(({ id, record }) => ({ id, before: null, after: JSON.stringify(record) })),
    );
    return described.map(({ id, fields }) => [
      id,
      Object.fromEntries(fields.map(({ field, after }) => [field, after])),
    ]);
  });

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
      ],
      [[2, await photograph('red')]],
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
  assert.equal(partOf(file, 'xl/drawings/drawing1.xml').match(/<xdr:pic>/g).length, 2);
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
    [german[2][2], german[3][2], german[3][5], german[3].at(-3), german.at(-1)[1]],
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
  await assertRefused(fileFrom(shop, '/exports/lookup?path=/users'), /no lookup/);
});
