import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSame, threeWay } from './three-way.ts';

test('their changes come in and mine stay, down to the cells of a list', () => {
  const base = {
    name: 'A',
    code: 'a',
    tagIds: [1, 2],
    rows: [
      { id: 1, price: 1, cost: 1 },
      { id: 2, price: 2 },
    ],
  };
  const mine = {
    ...base,
    name: 'Mine',
    tagIds: [2, 3],
    rows: [{ id: 1, price: '9', cost: 1 }, base.rows[1], { key: 'new' }],
  };
  const theirs = {
    name: 'Theirs',
    code: 'b',
    tagIds: [1, 2, 4],
    rows: [{ id: 1, price: 5, cost: 5 }, { id: 3 }],
  };
  assert.deepEqual(threeWay(base, mine, theirs), {
    name: 'Mine',
    code: 'b',
    tagIds: [2, 3, 4],
    rows: [{ id: 1, price: '9', cost: 5 }, { key: 'new' }, { id: 3 }],
  });
});

test('typing what was stored is no change', () => {
  assert.ok(
    isSame({ weight: 5, code: null, texts: {} }, { weight: '5', code: '', texts: { 2: { name: '' } } }),
  );
  assert.ok(!isSame({ isOn: false }, { isOn: '' }));
});
