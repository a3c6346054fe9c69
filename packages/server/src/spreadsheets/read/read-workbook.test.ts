import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listImages } from '@varia/core/contract/images.ts';
import { getProduct } from '@varia/core/contract/products.ts';
import writeExcelFile from 'write-excel-file/node';
import { openShop } from '../../testing/shop.ts';
import { edited, photograph, workbook } from '../../testing/workbook.ts';
import { readCatalogueFile } from './read-file.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const number = (value, format) => ({ type: Number, value, format });

test('the sheet and the header are found, and cells read as Excel shows them', async (t) => {
  const shop = await openShop(t);
  const rows = [
    [null, 'Price list'],
    [],
    [null, 'SKU', 'Product name', 'Barcode', 'Price'],
    [null, number(12_345, '0000000'), 'Mat_x000D_', 4_006_381_333_931, 1.234],
    [null, number(90.75, '0.000'), 'Rug', null, '1.234,50'],
    [null, 'Total', null, null, 1235.734],
  ];
  const file = await writeExcelFile([
    { sheet: 'Notes', data: [['Read', 'me']] },
    { sheet: 'Goods', data: rows },
  ]).toBuffer();
  const { errors, warnings } = await shop.load(file);
  assert.deepEqual([errors, warnings.map(({ code }) => code)], [[], ['other_sheets', 'not_a_product']]);
  assert.deepEqual(await shop.lines(), ['0012345 | Mat | 1.234', '90.750 | Rug | 1234.50']);
  assert.equal((await shop.variations())[0].barcode, '4006381333931');
  assert.match(
    (await shop.load(file, { sheet: 'Gods' })).errors[0].message,
    /no sheet "Gods". The workbook has Notes, Goods/,
  );
});

test('what Excel has spoilt is refused with the reason', async (t) => {
  const shop = await openShop(t);
  const file = await workbook([
    ['SKU', 'Product name', 'Price'],
    [1.2345678901234568e17, 'Long', 1],
    [{ type: Date, value: new Date('2026-03-01'), format: 'd-mmm' }, 'Dated', 1],
    ['E', 'Euro', number(5, '[$€-407]#,##0.00')],
    ['F', 'Formula', { type: 'Formula', value: '1+1' }],
    ['N', 'Missing', 777],
  ]);
  const { errors } = await shop.load(
    edited(file, { [SHEET]: (xml) => xml.replace('><v>777</v>', ' t="e"><v>#N/A</v>') }),
  );
  const reasons = [
    /lost its digits/,
    /the date 2026-03-01/,
    /"€5" is not an amount in USD/,
    /never calculated/,
    /holds #N\/A/,
  ];
  assert.equal(errors.length, reasons.length);
  for (const [index, reason] of reasons.entries()) assert.match(errors[index].message, reason);
});

test('a header of two rows, and cells merged downwards', async (t) => {
  const shop = await openShop(t);
  const tall = (value) => ({ value, rowSpan: 2 });
  const file = await workbook([
    [
      tall('Item no'),
      tall('Name'),
      tall('Colour'),
      { value: 'Size (cm)', columnSpan: 3 },
      null,
      null,
      tall('Price'),
    ],
    [null, null, null, 'L', 'W', 'H', null],
    ['B-1', tall('Bowl'), 'Red', 1, 2, 3, tall(4.5)],
    ['B-2', null, 'Blue', 4, 5, 6, null],
  ]);
  assert.deepEqual((await shop.load(file)).errors, []);
  assert.deepEqual(await shop.lines(), ['B-1 | Bowl, Red | 4.50', 'B-2 | Bowl, Blue | 4.50']);
  assert.deepEqual((await shop.variations())[1].size, { lengthCm: 4, widthCm: 5, heightCm: 6 });
});

test('pictures on a row become its product’s, once, and a logo or a broken one does not', async (t) => {
  const shop = await openShop(t);
  const [red, blue, logo] = await Promise.all(['red', 'blue', 'black'].map(photograph));
  const rows = [
    ['Offer'],
    ['Product code', 'Product name', 'Option: Colour'],
    ['B', 'Bowl', 'Red'],
    ['B', 'Bowl', 'Blue'],
    ['M', 'Mat'],
  ];
  const file = await workbook(rows, [
    [1, logo],
    [3, red],
    [4, blue],
    [5, Buffer.from('no picture')],
    [9, red],
  ]);
  await shop.load(file, { dryRun: true });
  assert.deepEqual(await shop.files.list('images/'), []);
  const { warnings } = await shop.load(file);
  assert.deepEqual(
    warnings.filter(({ code }) => code.startsWith('picture')).map(({ row }) => row),
    [5, 9],
  );
  const { imageIds, variations } = await shop.call(getProduct, { id: 1 });
  assert.deepEqual(
    [imageIds, variations.map(({ imageId }) => imageId)],
    [
      [1, 2],
      [1, 2],
    ],
  );
  assert.equal((await fetch(shop.origin + variations[0].image.large)).status, 200);
  assert.equal((await shop.load(file)).products.unchanged, 2);
  assert.equal((await shop.call(listImages)).total, 2);
});

test('so does a picture that Excel or WPS has placed in a cell', async (t) => {
  const shop = await openShop(t);
  const relations = (target) =>
    `<Relationships><Relationship Id="r1" Type="x/image" Target="${target}"/></Relationships>`;
  const file = edited(
    await workbook([
      ['SKU', 'Product name', 'Photo'],
      ['A', 'Apron', 111],
      ['B', 'Bowl', 222],
    ]),
    {
      [SHEET]: (xml) =>
        xml
          .replace('><v>111</v>', ' t="e" vm="1"><v>#VALUE!</v>')
          .replace(
            '><v>222</v>',
            ' t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>=DISPIMG(&quot;ID_1&quot;,1)</v>',
          ),
      'xl/metadata.xml':
        '<metadata><futureMetadata><bk><x:rvb i="0"/></bk></futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
      'xl/richData/rdrichvalue.xml': '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
      'xl/richData/rdrichvaluestructure.xml':
        '<rvStructures><s t="_localImage"><k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></rvStructures>',
      'xl/richData/richValueRel.xml': '<richValueRels><rel r:id="r1"/></richValueRels>',
      'xl/richData/_rels/richValueRel.xml.rels': relations('../media/a.png'),
      'xl/cellimages.xml':
        '<cellImages><xdr:pic><xdr:cNvPr name="ID_1"/><a:blip r:embed="r1"/></xdr:pic></cellImages>',
      'xl/_rels/cellimages.xml.rels': relations('media/b.png'),
      'xl/media/a.png': await photograph('red'),
      'xl/media/b.png': await photograph('blue'),
    },
  );
  await shop.load(file);
  assert.deepEqual(
    (await shop.call(listImages)).items.map(({ name, uses }) => [name, uses[0].name]),
    [
      ['Bowl', 'Bowl'],
      ['Apron', 'Apron'],
    ],
  );
});

test('a workbook past a limit, or cut short, is refused', async (t) => {
  const { load } = await openShop(t);
  const file = await workbook([
    ['SKU', 'Price'],
    ['A', 1],
  ]);
  const codeOf = async (content) => (await load(content)).errors[0].code;
  const withRows = (rows) =>
    edited(file, { [SHEET]: (xml) => xml.replace('</sheetData>', `${rows}</sheetData>`) });
  assert.equal(await codeOf(withRows('<row><c><v>1</v></c></row>'.repeat(251_000))), 'too_many_rows');
  const far = Array.from(
    { length: 101 },
    (_, at) => `<row r="${at + 3}"><c r="XFD${at + 3}"><v>1</v></c></row>`,
  );
  assert.equal(await codeOf(withRows(far.join(''))), 'too_many_columns');
  assert.equal(await codeOf(file.subarray(0, -40)), 'damaged_workbook');
  const claiming = (bytes) => {
    const copy = edited(file, {});
    copy.writeUInt32LE(bytes, copy.lastIndexOf(SHEET) - 22);
    return copy;
  };
  assert.equal(await codeOf(claiming(400_000_001)), 'file_too_large');
  assert.equal(await codeOf(claiming(10)), 'damaged_workbook');
});

test('a prefix, a currency or a unit in a cell’s format counts', async (t) => {
  const shop = await openShop(t);
  const file = await workbook([
    ['SKU', 'Product name', 'Price', 'Net weight (kg)'],
    [number(7, '"CH-"000'), 'Chair', number(250_000, '#,##0 "VND"'), number(500, '0 "g"')],
    [
      number(12_345, '000\\-0000'),
      'Table',
      number(1234, '_-* #,##0\\ [$₫-42A]_-;\\-* #,##0'),
      number(1.25, '0.0'),
    ],
  ]);
  assert.match((await shop.load(file)).errors[0].message, /"250000 VND" is not an amount in USD/);
  await shop.load(file, { currency: 'VND' });
  assert.deepEqual(
    (await shop.variations()).map(({ sku, price, netWeightKg }) => [sku, price, netWeightKg]),
    [
      ['CH-007', '250000', 0.5],
      ['001-2345', '1234', 1.25],
    ],
  );
});

test('a computed price is rounded as its cell shows it, or else to its currency, with one warning', async (t) => {
  const shop = await openShop(t);
  const prices = [
    number(12.4 / 0.7, '0.00'),
    number(12.4 / 0.7, '#,##0.0'),
    number(1 / 3),
    number(1.2345, '0.00'),
  ];
  const { warnings } = await shop.load(
    await workbook([
      ['SKU', 'Product name', 'Price'],
      ...prices.map((price, at) => [`P${at}`, `Pot ${at}`, price]),
    ]),
  );
  assert.deepEqual(
    (await shop.variations()).map(({ price }) => price),
    ['17.71', '17.70', '0.33', '1.2345'],
  );
  assert.deepEqual(
    warnings.map(({ message }) => message),
    [
      '17.7142857142857 was rounded to 17.71, since it has more than 6 decimals. The same goes for 2 more cells.',
    ],
  );
});

test('a local currency sign, or "/pc", in a cell’s format is no obstacle', async (t) => {
  const shop = await openShop(t);
  const formats = {
    DKK: '#,##0.00\\ "kr."',
    PEN: '"S/"\\ #,##0.00',
    CHF: '"Fr."\\ 0.00',
    INR: '"Rs."0.00',
    TRY: '0.00"TL"',
    USD: '0.00"/pc"',
  };
  const rows = Object.entries(formats).map(([code, format]) => [code, code, code, number(1234.5, format)]);
  assert.deepEqual(
    (await shop.load(await workbook([['SKU', 'Product name', 'Currency', 'Price'], ...rows]))).errors,
    [],
  );
  assert.deepEqual(new Set((await shop.variations()).map(({ price }) => price)), new Set(['1234.50']));
});

test('emoji survive, a hidden row is named, and a barcode gets back the zero that its check digit proves', async (t) => {
  const shop = await openShop(t);
  const file = await workbook([
    ['SKU', 'Product name', 'Barcode'],
    ['A', 'EMOJI', 12_345_678_905],
    ['B', 'Bowl', 12_345_678_904],
  ]);
  const { warnings } = await shop.load(
    edited(file, {
      'xl/sharedStrings.xml': (xml) => xml.replace('EMOJI', '&#x1FA91; &#134071;'),
      [SHEET]: (xml) => xml.replace('<row r="3"', '<row hidden="1" r="3"'),
    }),
  );
  assert.deepEqual(
    warnings.map(({ code, row }) => `${code} ${row}`),
    ['barcode_zeros 2', 'hidden_rows 3'],
  );
  assert.deepEqual(
    (await shop.variations()).map(({ name, barcode }) => [name, barcode]),
    [
      ['🪑 𠮷', '012345678905'],
      ['Bowl', '12345678904'],
    ],
  );
});

test('only a local image is a picture, and a newer error refuses its row', async (t) => {
  const shop = await openShop(t);
  const file = edited(
    await workbook([
      ['SKU', 'Product name', 'Price', 'Photo'],
      ['A', 'Apron', 5, 111],
      ['B', 'Bowl', 222, null],
    ]),
    {
      [SHEET]: (xml) =>
        xml
          .replace('><v>111</v>', ' t="e" vm="1"><v>#VALUE!</v>')
          .replace('><v>222</v>', ' t="e" vm="2"><v>#VALUE!</v>'),
      'xl/metadata.xml':
        '<metadata><rvb i="0"/><rvb i="1"/><valueMetadata><rc v="0"/><rc v="1"/></valueMetadata></metadata>',
      'xl/richData/rdrichvaluestructure.xml':
        '<all><s t="_webimage"><k n="WebImageIdentifier"/></s><s t="_error"><k n="colOffset"/><k n="errorType"/></s></all>',
      'xl/richData/rdrichvalue.xml': '<all><rv s="0"><v>0</v></rv><rv s="1"><v>0</v><v>8</v></rv></all>',
      'xl/richData/richValueRel.xml': '<all><rel r:id="r1"/></all>',
      'xl/richData/_rels/richValueRel.xml.rels': '<all><Relationship Id="r1" Target="../media/a.png"/></all>',
      'xl/media/a.png': await photograph('red'),
    },
  );
  const { refused } = await shop.load(file, { skipRefused: true });
  assert.match(refused[0].message, /holds #SPILL!/);
  assert.deepEqual([await shop.lines(), (await shop.call(listImages)).total], [['A | Apron | 5.00'], 0]);
});

test('a cell far to the right takes no room for the gap before it, and too many styles are refused', async () => {
  const file = await workbook([['SKU', 'Product name', 'Price']]);
  const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = Array.from(
    { length: 3000 },
    (_, at) =>
      `<row>${text(`S${at}`)}${text(`Stool ${at}`)}<c><v>${at}</v></c><c r="SF${at + 2}"><v>7</v></c></row>`,
  );
  async function read(parts) {
    const problems = { warnings: [], errors: [] };
    return {
      ...(await readCatalogueFile(
        edited(file, parts),
        {},
        { baseCurrency: 'USD', layouts: new Map() },
        problems,
      )),
      ...problems,
    };
  }
  const {
    table,
    rows: read3000,
    warnings,
  } = await read({ [SHEET]: (xml) => xml.replace('</sheetData>', `${rows.join('')}</sheetData>`) });
  assert.deepEqual(table.rows.at(-1).cells, ['S2999', 'Stool 2999', '2999', '7']);
  assert.equal(read3000.products.at(-1).variations[0].price, '2999');
  assert.match(warnings[0].message, /no field for: column SF\./);
  const { errors } = await read({
    'xl/styles.xml': `<styleSheet><cellXfs>${'<xf/>'.repeat(500_001)}</cellXfs></styleSheet>`,
  });
  assert.match(errors[0].message, /more styles or drawings than Varia reads/);
});
