import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check, sampleOption } from '../../testing/samples.ts';
import { pastedText, readPastedLines } from './pasted-lines.ts';

const barcodes = { B: '4001', PAN: '7007', 'PAN 24': '7007' };
const catalogue = ['A-1', 'B', '0012', 'POT 30', 'PAN', 'PAN 24', 'X,Y', 'TV 18"'].map((sku) =>
  sampleOption(sku, { barcode: barcodes[sku] ?? null }),
);
catalogue.push(sampleOption('LINEN', { unit: 'm', unitDecimals: 2 }));
const lookUp = async (references) =>
  references.map(({ sku, barcode }) =>
    catalogue.filter((option) => option.sku === sku.toUpperCase() || option.barcode === barcode),
  );
const read = async (text, answer) =>
  (await readPastedLines(text, lookUp, answer)).map(
    ({ outcome }) => outcome.problem ?? `${outcome.quantity} ${outcome.option.sku}`,
  );

test('the same lines, however they were written', async () => {
  for (const text of [
    'A-1, 12\nB, 1',
    'A-1\t12\r\nB\t1\r\n',
    '\ufeffSKU;Qty\n"A-1";"12,00"\n;\n4001;1',
    ' a-1\u00a0 12 \n\nB',
    'A-1 x 12\rB ×1',
    '- A-1: 12 pcs\n1 x B',
    '12\tA-1\nB - 1',
    '\tA-1\t12 pcs\t\n\tB\t1\t',
    'SKU\tUnits\tOrder Qty\nA-1\t6\t12\nB\t6\t1',
    'A-1\tOslo chair, oak\t12\t\nB\tBench\t1',
    'Quantity,Product,SKU,Price\n12,"Chair, oak",A-1,38.50\n1,Bench,B,9',
    'A-1\t12\t2nd floor, urgent\nB\t1',
    'A-1\t12\t\t(call first)\n\tB\t1',
    'A-1;12;\n;B;1',
    'SKU\tQty\n\tA-1\t12\nB\t1',
    'A-1\tOslo 18" chair\t12\nB\t"Low" bench\t1',
    'A-1,Oslo 18" chair,12\nB,"Bench 40"" wide",1',
    'Oslo 18" chair\tA-1\t12\nBench\tB\t1',
    'SKU\tNote\tQty\nA-1\t"Oak\nB 5"\t12\nB\t\t1',
    'Art.-Nr.;Bezeichnung;Menge;Preis\nA-1;Stuhl;12;38,50\nB;Bank;1;9',
    '货号\t数量\nA-1\t12\nMã hàng\tĐơn giá\tSố lượng\nB\t9\t1',
  ])
    assert.deepEqual(await read(text), ['12 A-1', '1 B'], text);
});

test('cartons under a heading or in a column of units are never taken for pieces', async () => {
  assert.deepEqual(
    await read('SKU\tQty (ctns)\nB\t10\nSKU\tQty\tUnit\nB\t2\tdozen\nB\t3\tEA\nLINEN\t4\tmetres'),
    ['It is counted in pcs', 'It is counted in pcs', '3 B', '4 LINEN'],
  );
});

test('a SKU stays text, whatever it holds', async () => {
  assert.deepEqual(await read('0012,3\nPOT 30\nPOT 30 4\n"X,Y",2\nX,Y\t5'), [
    '3 0012',
    '1 POT 30',
    '4 POT 30',
    '2 X,Y',
    '5 X,Y',
  ]);
});

test('what is unknown or could be read two ways is listed, not guessed', async () => {
  const problems = await read('NOPE,1\nB\t\nB,1,000\nB\t1,000\nB;2,5\nB,0\nB,some\nPAN 24');
  const expected = [
    /Not in the/,
    /No quantity/,
    /Which is the quantity/,
    /can be 1 or 1000/,
    /whole/,
    /1 or more/,
    /whole/,
    /Could be PAN 24/,
  ];
  assert.equal(problems.length, expected.length);
  problems.forEach((problem, index) => assert.match(problem, expected[index]));
});

test('a price is never taken for the quantity', async () => {
  for (const text of ['B\t\t136.00', 'B\t\t136', 'B, 12 pcs, 136', 'B\tBench\t136.00'])
    assert.match((await read(text))[0], /Which is the quantity/, text);
  assert.deepEqual(await read('Order form\nSKU\tQty\tPrice\nB\t\t9\nA-1\t2\t5'), [
    'Not in the catalogue',
    'No quantity',
    '2 A-1',
  ]);
  assert.match((await read('B 1,000'))[0], /can be 1 or 1000/);
});

test('every line with anything on it is accounted for', async () => {
  const line = fc
    .string({ unit: fc.constantFrom('B', '1', ',', ';', '\t', ' ', '"', 'x') })
    .map((text) => `B${text}`);
  await check(
    fc.asyncProperty(fc.array(line), async (lines) =>
      assert.equal(pastedText(await readPastedLines(lines.join('\n'), lookUp)), lines.join('\n')),
    ),
  );
});

test('a row without a doubtful number is read the same whatever stands around it', async () => {
  const cell = fc.constantFrom('A-1', 'B', '12', '3 pcs', '9.50', '', 'a note', '18" wide', 'TV 18"');
  const row = fc.array(cell, { minLength: 1, maxLength: 4 }).map((cells) => cells.join('\t'));
  await check(
    fc.asyncProperty(fc.array(row), async (rows) =>
      assert.deepEqual(
        await read(rows.join('\n')),
        (await Promise.all(rows.map((each) => read(each)))).flat(),
      ),
    ),
  );
});

test('under the headings of a price list only an added column is the quantity', async () => {
  const headings =
    'Foto\tArt.-Nr.\tBezeichnung\tMaße, cm\tAusführung\tMin. Menge\tStk. / Karton\tCBM / Karton\tZolltarifnummer\tPreis';
  const row = '\tA-1\tStuhl\t50 × 50 × 78\t"Holz: Eiche\nGröße: L"\t4\t2\t0,311\t940169\t118';
  assert.deepEqual(await read(`${headings}\tMenge\n${row}\t12`), ['12 A-1']);
  assert.deepEqual(await read(`Bestellmenge\t${headings}\n12\t${row}`), ['12 A-1']);
  assert.deepEqual(await read(`${headings}\n${row}\t12`), ['12 A-1']);
  assert.match((await read(`${headings}\n${row}`)).join(), /^No quantity\. Add a column/);
  assert.match((await read('Pos\tSKU\tPrice\n1\tB\t9')).join(), /^No quantity/);
});

test('a barcode that two variations share names both', async () => {
  assert.match((await read('7007\t2')).join(), /Could be PAN or PAN 24/);
});

test('under headings, neither a shifted row nor a note that reads like a heading passes in silence', async () => {
  assert.match(
    (await read('SKU\tPrice\tQuantity\nA-1\t120\t3\nB\t\t136\t4')).join(),
    /^3 A-1,Which is the quantity/,
  );
  assert.match(
    (await read('SKU\tQuantity\nA-1\t\tItem\nB\tten\tsku\nB\t2\t9.50')).join(),
    /^No quantity,.*whole.*,2 B$/,
  );
});

test('a comma inside a number never cuts it short', async () => {
  for (const heading of ['SKU, Quantity\n', 'SKU, Quantity, Note\n', ''])
    assert.deepEqual(
      await read(`${heading}B, 1,200\nLINEN, 37,5\nA-1, 1,200 pcs\nLINEN, 1.200,5 m`),
      ['1200 B', '37.5 LINEN', '1200 A-1', '1200.5 LINEN'],
      heading,
    );
  assert.deepEqual(await read('Quantity, SKU\n1,200, B'), ['1200 B']);
  assert.deepEqual(await read('SKU,Qty,Price,Note\nB,12,38.50,"call first, urgent"'), ['12 B']);
  for (const text of [
    'SKU,Quantity\nB,1,200',
    'SKU,Price,Quantity\nB,38,50,12',
    'SKU,Qty,Note\nLINEN,37,5,cut',
  ])
    assert.match((await read(text)).join(), /^Which is the quantity/, text);
  for (const text of ['SKU,Quantity,Note\nB,1,200', 'SKU, Quantity, Note\nLINEN,37,5'])
    assert.match((await read(text)).join(), /^Is the quantity (1 or 1,200|37 or 37,5)\?/, text);
  assert.deepEqual(await read('SKU,Quantity,Note\nB, 1, 200\nA-1,"1,200",'), ['1 B', '1200 A-1']);
  assert.deepEqual(await read('SKU,Quantity,Price\nB,1,200'), ['1 B']);
});

test('2.000 is settled by the other rows or by the user, and otherwise asked about', async () => {
  assert.deepEqual(await read('B\t2.000\nA-1\t1.200'), ['2000 B', '1200 A-1']);
  assert.deepEqual(await read('B\t2.000\nLINEN\t37.5'), ['2 B', '37.5 LINEN']);
  assert.deepEqual(await read('B\t2.000\nA-1\t12'), ['This can be 2 or 2000', '12 A-1']);
  assert.deepEqual(await read('B\t2.000\nLINEN\t1.250\nA-1\t3,000', { text: '2.000', mark: ',' }), [
    '2000 B',
    '1250 LINEN',
    'This can be 3 or 3000',
  ]);
  assert.deepEqual(await read('LINEN\t3 pcs\nB\t3 ctn'), ['It is counted in m', 'It is counted in pcs']);
});
