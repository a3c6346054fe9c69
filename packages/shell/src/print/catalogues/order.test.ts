import assert from 'node:assert/strict';
import { test } from 'node:test';
import { moved } from './order.ts';

const tens = (id) => String(Math.floor(id / 10));

test('a product moves within its section, and onto another it takes its section along', () => {
  const ids = [11, 21, 12, 13, 31];
  assert.deepEqual(moved(ids, tens, 11, 12), [12, 11, 13, 21, 31]);
  assert.deepEqual(moved(ids, tens, 13, 11), [13, 11, 12, 21, 31]);
  assert.deepEqual(moved(ids, tens, 13, 21), [21, 11, 12, 13, 31]);
  assert.deepEqual(moved(ids, tens, 31, 12), [31, 11, 12, 13, 21]);
});
