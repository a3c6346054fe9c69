import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DateSchema, orNone, PriceSchema } from './fields.ts';
import { validate } from './rules.ts';

const read = (schema, given) => {
  const result = validate(schema, given);
  return result.valid ? result.value : result.errors[''];
};

test('a number is read as people write it', () => {
  const readings = {
    '1,5': '1.5',
    ' 1.5 ': '1.5',
    '1.234,50': '1234.50',
    '1,234.50': '1234.50',
    '1 234,5': '1234.5',
    '1,234,567': '1234567',
    "1'234'567.5": '1234567.5',
    '12\u202f000': '12000',
    '0,125': '0.125',
    '.5': '0.5',
    '5.': '5',
    '１２': '12',
    '1.234': '1.234',
  };
  for (const [text, value] of Object.entries(readings)) assert.equal(read(PriceSchema, text), value, text);
  assert.equal(read(PriceSchema, 1e-6), '0.000001');
  assert.equal(read(orNone(PriceSchema), ' '), null);
});

test('one that is ambiguous, out of range or no number is refused, with the reason', () => {
  const refusals = {
    '1,234': /two ways/,
    '1,2,3': /a number/,
    '12x': /a number/,
    '68 72': /a number/,
    '68\t720': /a number/,
    '1 2345': /a number/,
    "5'3": /a number/,
    '-1': /0 or more/,
    '0.1234567': /6 decimals/,
    '1e9': /a number/,
    1_000_000_000: /at most/,
    '': /required/,
  };
  for (const [text, message] of Object.entries(refusals))
    assert.match(read(PriceSchema, text), message, text);
  assert.deepEqual(
    ['2026-02-30', '2026-13-01'].map((text) => read(DateSchema, text)),
    Array(2).fill('There is no such day'),
  );
});
