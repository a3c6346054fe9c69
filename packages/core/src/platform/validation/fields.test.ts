import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DateSchema, orNone, PriceSchema } from './fields.ts';
import { validate } from './rules.ts';

const read = (schema, given) => {
  const result = validate(schema, given);
  return result.valid ? result.value : result.errors[''];
};

test('the API takes a number or a decimal string with a point, exactly as it is', () => {
  assert.deepEqual(
    ['1.200', '38.50', 1e-6, 1200].map((given) => read(PriceSchema, given)),
    ['1.200', '38.50', '0.000001', '1200'],
  );
  assert.equal(read(orNone(PriceSchema), ' '), null);
});

test('one that is written in another way, or is out of range, is refused with the reason', () => {
  for (const text of ['1,5', '1,234', '1.234,50', '1,234.50', '1 200', '12x', '1e9'])
    assert.match(read(PriceSchema, text), /a point for decimals/, text);
  const refusals = { '-1': /0 or more/, '0.1234567': /6 decimals/, 1_000_000_000: /at most/, '': /required/ };
  for (const [text, message] of Object.entries(refusals))
    assert.match(read(PriceSchema, text), message, text);
  assert.deepEqual(
    ['2026-02-30', '2026-13-01'].map((text) => read(DateSchema, text)),
    Array(2).fill('There is no such day'),
  );
});
