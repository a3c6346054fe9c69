import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check, sampleOption } from '../testing/samples.ts';
import { readPastedLines } from './pasted-lines.ts';

const catalogue = ['A-1', 'B', '0012', 'POT 30', 'PAN', 'PAN 24', 'X,Y'].map((sku) =>
  sampleOption(sku, { barcode: sku === 'B' ? '4001' : null }),
);
const lookUp = async (references) =>
  references.map(
    ({ sku, barcode }) =>
      catalogue.find((option) => option.sku === sku.toUpperCase() || option.barcode === barcode) ?? null,
  );
const read = async (text) =>
  (await readPastedLines(text, lookUp)).lines.map(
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
  ])
    assert.deepEqual(await read(text), ['12 A-1', '1 B'], text);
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
    /separator/,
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
  assert.match((await read('B 1,000'))[0], /separator/);
});

test('every line with anything on it is accounted for', async () => {
  const line = fc
    .string({ unit: fc.constantFrom('B', '1', ',', ';', '\t', ' ', '"', 'x') })
    .map((text) => `B${text}`);
  await check(
    fc.asyncProperty(fc.array(line), async (lines) =>
      assert.equal((await read(lines.join('\n'))).length, lines.length),
    ),
  );
});
