import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { readCatalogueFile } from './read-file.ts';

const header = [
  'Handle',
  'Title',
  'Option1 Name',
  'Option1 Value',
  'Variant SKU',
  'Variant Price',
  'Variant Barcode',
];
const rows = [
  ['cafe', 'Café “Zoë” – chair, 18"', 'Size', 'Large', '90.750', '1234.50', '0012345'],
  ['cafe', '', '', 'Small', 'C-S', '2.40', ''],
];
const textOf = (table, options = {}) => Papa.unparse(table, { newline: '\n', ...options });
const clean = textOf([header, ...rows]);
const withPrices = (...prices) => [header, ...rows.map((row, index) => row.with(5, prices[index]))];

async function read(content, options = {}) {
  const problems = { warnings: [], errors: [] };
  const known = { baseCurrency: 'USD', layouts: new Map(), encodings: [] };
  const { rows: result } = await readCatalogueFile(Buffer.from(content), options, known, problems);
  const products =
    problems.errors.length === 0 &&
    JSON.parse(JSON.stringify(result.products, (key, value) => (key === 'row' ? undefined : value)));
  return { products, ...problems };
}

const expected = [
  {
    code: 'cafe',
    name: 'Café “Zoë” – chair, 18"',
    typeNames: ['Size'],
    variations: [
      { values: ['Large'], sku: '90.750', barcode: '0012345', price: '1234.5' },
      { values: ['Small'], sku: 'C-S', price: '2.4' },
    ],
  },
];

const asSaved = {
  clean,
  'with a byte order mark': `\ufeff${clean}`,
  'with CRLF': clean.replaceAll('\n', '\r\n'),
  'with mixed line ends': clean.replace('\n', '\r'),
  'as UTF-16': iconv.encode(textOf([header, ...rows], { delimiter: '\t' }), 'utf-16le', { addBOM: true }),
  'with decomposed accents': clean.normalize('NFD'),
  'with semicolons and decimal commas': `sep=;\n${textOf(withPrices('1.234,50', '2,4'), { delimiter: ';' })}`,
  'with formatted prices': textOf(withPrices('$ 1,234.50', '2.40 USD')),
  'with a spreadsheet’s floats': textOf(withPrices('1.2345E+3', '2.4000000000000004')),
  'under a title, with empty rows': textOf([
    ['Products, spring'],
    [],
    header,
    ['', ''],
    rows[0],
    [],
    rows[1],
    [],
  ]),
  'with stray spaces and shouted headers': textOf([
    header.map((name) => ` ${name.toUpperCase()}\u00a0`),
    ...rows.map((row) => row.map((cell) => ` ${cell} `)),
  ]),
  'with short rows': clean.replace(/,$/, '\n'),
  'with a separator after each row': textOf([header, ...rows.map((row) => [...row, ''])]).replace(
    /^(.*),\n/,
    '$1\n',
  ),
  'with a totals row': `${clean}\nTotal,,,,,1236.90,`,
  'with codes guarded as text': textOf([header, rows[0].with(4, "'90.750").with(6, '="0012345"'), rows[1]]),
};
for (const [name, content] of Object.entries(asSaved)) {
  test(`a file reads the same: ${name}`, async () =>
    assert.deepEqual((await read(content)).products, expected));
}

test('a variation may come before the row that names its product', async () => {
  assert.deepEqual(
    (await read(textOf([header, ...rows.toReversed()]))).products[0].variations,
    expected[0].variations.toReversed(),
  );
});

test('1,234 is read as its column or the user says, and is refused where neither does', async () => {
  const price = async (other, options) =>
    (await read(textOf(withPrices('1,234', other)), options)).products[0]?.variations[0].price;
  assert.deepEqual(
    await Promise.all([price('9.99'), price('9,99'), price('5', { decimalMark: '.' }), price('5')]),
    ['1234', '1.234', '1234', undefined],
  );
});

for (const [encoding, name] of [
  ['windows-1252', 'Café “Zoë” €'],
  ['windows-1250', 'Łódź'],
  // This encoding writes a tone as a mark after its letter.
  ['windows-1258', 'Ghê\u0301 đâ\u0309u'],
  ['gbk', '红色餐椅'],
  ['utf-16be', 'Stühle'],
])
  test(`a file in ${encoding} is asked about with a sample that reads right, and then read whole`, async () => {
    const content = iconv.encode(textOf([header, rows[0].with(1, name)]), encoding);
    const { products, errors } = await read(content);
    assert.deepEqual([products, errors.map(({ code }) => code)], [false, ['choose_encoding']]);
    assert.equal(errors[0].samples.find((sample) => sample.encoding === encoding).text, name.normalize());
    assert.equal((await read(content, { encoding })).products[0].name, name.normalize());
    assert.equal((await read(content, { encoding: 'utf-8' })).errors[0].code, 'choose_encoding');
  });

test('a file that ends in the middle of a row is asked about, wherever before its last cell it was cut', async () => {
  for (let end = clean.lastIndexOf('\n') + 2; end < clean.length; end += 1)
    assert.equal((await read(clean.slice(0, end))).errors[0]?.code, 'cut_short', clean.slice(0, end));
  const cut = clean.slice(0, -4);
  const prices = async (lastRow) =>
    (await read(cut, { lastRow })).products[0].variations.map(({ price }) => price);
  assert.deepEqual([await prices('whole'), await prices('leftOut')], [['1234.5', '2'], ['1234.5']]);
  assert.deepEqual((await read(textOf([header, ...rows.map((row) => row.slice(0, -1))]))).errors, []);
});

test('another kind of file is named as such', async () => {
  const files = [
    ['', /is empty/],
    [header.join(), /no rows under it/],
    ['PK\x03\x04…', /\.xlsx workbook is damaged/],
    [
      Buffer.concat([
        Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]),
        Buffer.from('EncryptedPackage', 'utf16le'),
      ]),
      /an encrypted workbook/,
    ],
    ['%PDF-1.7', /a PDF/],
    ['<html><table><tr><td>SKU', /a web page/],
    [zipSync({ 'content.xml': new Uint8Array(1) }), /an OpenDocument file/],
    [zipSync({ 'a.txt': new Uint8Array(1) }), /a zip archive/],
    [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]), /old \.xls/],
    [Buffer.from([0x89, 0x50, 0, 0]), /not a text file/],
    ['1,2,3\n4,5,6', /No header was found/],
    ['Handle,Price,Variant Price\na,1,2', /holds the same thing/],
  ];
  for (const [content, message] of files) assert.match((await read(content)).errors[0].message, message);
});
