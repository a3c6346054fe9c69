import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { required, validate } from './rules.ts';

const form = v.object({ field: v.pipe(v.unknown(), required()) });

test('null, blank text, an empty array and an empty object are not enough for a required field', () => {
  for (const field of [null, undefined, '', ' \t\n\u00a0', [], {}]) {
    assert.deepEqual(validate(form, { field }), { valid: false, errors: { field: 'Field is required' } });
  }
});

test('zero, false and a date are', () => {
  for (const field of [0, false, 'a', [0], { a: null }, new Date(0)])
    assert.equal(validate(form, { field }).valid, true);
});

test('a form is valid only if every field is, and each invalid one is named', () => {
  const text = v.pipe(v.string(), required());
  const schema = v.object({ name: text, code: text, size: v.object({ width: v.number('Enter a number') }) });
  assert.deepEqual(validate(schema, { name: 'Oslo', size: { width: 'wide' } }).errors, {
    code: 'Field is required',
    'size.width': 'Enter a number',
  });
});
