import assert from 'node:assert/strict';
import { test } from 'node:test';
import { provenMark, readingsOf } from './written-numbers.ts';

const read = (text, holds, mark) =>
  readingsOf(text, holds, mark)
    .map(({ decimal }) => decimal)
    .join(' or ');
const PIECES = { isWhole: true };

test('a text with one reading is taken, whoever wrote it', () => {
  const readings = {
    '2,5': '2.5',
    ' 2.5 ': '2.5',
    '0.250': '0.250',
    '0,125': '0.125',
    '1 200': '1200',
    '12\u202f000': '12000',
    '1.200,50': '1200.50',
    '1,200.50': '1200.50',
    '1 200.500': '1200.500',
    '1 234,5': '1234.5',
    '1.000.000': '1000000',
    '1,234,567': '1234567',
    "1'234'567.5": '1234567.5',
    '1,00,000': '100000',
    '1200.000': '1200.000',
    '.5': '0.5',
    '5.': '5',
    '12,-': '12',
    '１２。５': '12.5',
    '1.5E-3': '0.0015',
    '−5': '-5',
    '-$1,200.50': '-1200.50',
    '+7': '7',
  };
  for (const [text, decimal] of Object.entries(readings)) assert.equal(read(text), decimal, text);
  for (const text of [
    '',
    '1,2,3',
    '1.2.3',
    '12-15',
    '1 2',
    '68 72',
    '68\t720',
    '1 2345',
    "5'3",
    '.',
    '(5)',
    '--5',
    '1.200 500',
  ])
    assert.equal(read(text), '', text);
});

test('what the field can hold leaves one reading, or else there are two', () => {
  for (const separator of ['.', ',']) {
    assert.equal(read(`1${separator}200`, PIECES), '1200');
    assert.equal(read(`2${separator}000`, PIECES), '2 or 2000');
    assert.equal(read(`850${separator}000`, { currency: 'VND' }), '850000');
    assert.equal(read(`12${separator}500`, { currency: 'IDR' }), '12500');
    assert.equal(read(`1${separator}250`, { currency: 'USD' }), '1.25 or 1250');
    assert.equal(read(`-1${separator}250`, { unit: 'kg' }), '-1.25 or -1250');
    assert.equal(read(`1${separator}250`, { max: 100 }), '1.25');
  }
});

test('a column’s other numbers settle a doubt, but only if they agree', () => {
  const markOf = (...texts) => provenMark(texts.map((text) => ({ text, holds: PIECES })));
  assert.deepEqual(
    [markOf('2.000', '1.200'), markOf('2.000', '6.00'), markOf('2.000', '12'), markOf('1.200', '6.00')],
    [',', '.', undefined, undefined],
  );
  assert.deepEqual([read('2.000', PIECES, ','), read('2.000', PIECES, '.')], ['2000', '2']);
});
