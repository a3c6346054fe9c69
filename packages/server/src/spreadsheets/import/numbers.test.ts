import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csv } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { codesOf } from '../../testing/spreadsheets.ts';

async function figuresOf(t, lines, choices) {
  const shop = await openShop(t);
  const { errors, warnings } = await shop.load(csv(...lines), choices);
  const figures = (await shop.variations()).map(({ price, netWeightKg }) => `${price} ${netWeightKg}`);
  return { figures, asked: errors.map(({ code, column }) => `${code} ${column}`), warned: codesOf(warnings) };
}

test('a decimal mark is settled for each column, with its currency or unit as evidence', async (t) => {
  const cases: [string, string, object, string[]][] = [
    ['Price (VND)', '120.000 ₫;0.5', {}, ['120000 0.5']],
    ['Price (VND)', '120.000;1.250', { decimalMark: '.' }, ['120000 1.25']],
    ['Price (JPY)', '1,200;0,5', {}, ['1200 0.5']],
    ['Price (KWD)', '1.250;0.5', {}, ['1.250 0.5']],
    ['Price (EUR)', '1.250;0,5', {}, ['1250.00 0.5']],
    ['Price (EUR)', '9,90;1,250', {}, ['9.90 1.25']],
    ['Price (EUR)', '1.250;0.5', {}, ['ambiguous_number Price (EUR)']],
    ['Price (EUR)', '9,90;1.250', {}, ['ambiguous_number Net weight (kg)']],
    [
      'Price (EUR)',
      '1.250;1.250',
      { decimalMarks: { 'price (eur)': ',', 'Net weight (kg)': '.' } },
      ['1250.00 1.25'],
    ],
    ['Price (VND)', '120.000;1\nB;Bowl;12.5;1', {}, ['ambiguous_number Price (VND)']],
  ];
  for (const [header, cells, choices, expected] of cases) {
    const { figures, asked } = await figuresOf(
      t,
      [`SKU;Product name;${header};Net weight (kg)`, `A;Apron;${cells}`],
      choices,
    );
    assert.deepEqual([...figures, ...asked], expected, JSON.stringify([header, cells]));
  }
});

test('a price for a hundred or a dozen becomes that of one piece, with a warning', async (t) => {
  const cases = { 'Price / 100 pcs': '0.24', 'Preis pro 1.000': '0.024', 'Price per dozen': '2.00' };
  for (const [header, price] of Object.entries(cases)) {
    const { figures, warned } = await figuresOf(t, [`Item no,Name,${header}`, 'A,Nail,24']);
    assert.deepEqual([figures, warned], [[`${price} null`], ['price_of_several']], header);
  }
});

test('words in place of a price leave it empty, and a row of units joins the header', async (t) => {
  const lines = [
    'Item no,Description,Price,Weight,Pieces',
    ',,€,g,-',
    'A,Apron,TBA,300,',
    'B,Bowl,auf Anfrage,-,',
    'C,Cup,3,90,',
  ];
  const { figures, warned } = await figuresOf(t, lines);
  assert.deepEqual(
    [figures, warned],
    [
      ['null 0.3', 'null null', '3.00 0.09'],
      ['no_rate', 'no_number'],
    ],
  );
});

test('a bare N.W. beside the pieces per carton is asked about, once', async (t) => {
  const shop = await openShop(t);
  const file = (weight) => csv('Item no,Name,Pcs/ctn,N.W. (kg)', `A,Apron,4,${weight}`);
  assert.deepEqual(codesOf((await shop.load(file(8))).errors), ['choose_weight']);
  await shop.load(file(8), { columns: { 'N.W. (kg)': 'Carton net weight' } });
  await shop.load(file(10));
  assert.deepEqual(
    (await shop.variations()).map(({ netWeightKg, packing }) => [netWeightKg, packing]),
    [[2.5, null]],
  );
});

test('Shopify’s newer barcodes, its grams, and Published without a status', async (t) => {
  const shop = await openShop(t);
  const { warnings } = await shop.load(
    csv(
      'Handle,Title,Published,Variant SKU,Variant Grams,Variant Barcodes',
      'a,Apron,FALSE,A,226.796,upc:012345678905; ean:5901234123457',
      'b,Bowl,TRUE,B,1,0012345678905',
    ),
  );
  assert.deepEqual(await shop.families(), ['a Apron (draft): A', 'b Bowl (active): B']);
  const [{ barcode, netWeightKg }] = await shop.variations();
  assert.deepEqual(
    [barcode, netWeightKg, codesOf(warnings)],
    ['012345678905', 0.226796, ['not_active', 'several_barcodes', 'shared_barcode']],
  );
});

test('a count that is whole in one reading alone is taken, and one that is whole in both is asked about', async (t) => {
  const shop = await openShop(t);
  const asked = async (count) =>
    (await shop.load(csv('SKU;Product name;Minimum order', `A;Apron;${count}`))).errors.map(
      ({ code }) => code,
    );
  assert.deepEqual([await asked('2.000'), await asked('1.200')], [['ambiguous_number'], []]);
  assert.equal(
    (await shop.database.read((queries) => queries.selectFrom('product').selectAll().execute()))[0]
      .minimumOrderQuantity,
    1200,
  );
});
