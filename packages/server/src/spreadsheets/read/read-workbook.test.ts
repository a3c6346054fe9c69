import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listImages } from '@varia/core/api/endpoints/images.ts';
import { getProduct } from '@varia/core/api/endpoints/products.ts';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/node';
import { openShop } from '../../testing/shop.ts';
import { photograph, workbook } from '../../testing/workbook.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const number = (value, format) => ({ type: Number, value, format });

/** The workbook with these parts added, or changed by a function. */
function edited(content, parts) {
  const files = unzipSync(content);
  for (const [path, part] of Object.entries(parts))
    files[path] =
      typeof part === 'function'
        ? strToU8(part(strFromU8(files[path])))
        : typeof part === 'string'
          ? strToU8(part)
          : part;
  return Buffer.from(zipSync(files));
}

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
  assert.equal(await codeOf(withRows('<row r="3"><c r="XFD3"><v>1</v></c></row>')), 'too_many_columns');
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
