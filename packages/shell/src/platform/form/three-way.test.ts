import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { pathOf, threeWay, withTheirs } from './three-way.ts';
import { isSame } from './values.ts';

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
  assert.deepEqual(threeWay({ base, mine, theirs }).merged, {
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

test('their new order comes in beside my additions and edits', () => {
  const merged = (base, mine, theirs) => threeWay({ base, mine, theirs }).merged;
  assert.deepEqual(merged([1, 2, 3], [1, 2, 3, 4], [3, 1, 2]), [3, 1, 2, 4]);
  assert.deepEqual(merged([1, 2], [2, 1], [9, 1, 2]), [9, 2, 1]);
  const [oak, ash] = [
    { id: 1, name: 'Oak' },
    { id: 2, name: 'Ash' },
  ];
  assert.deepEqual(merged([oak, ash], [{ ...oak, name: 'Red oak' }, ash], [ash, oak]), [
    ash,
    { id: 1, name: 'Red oak' },
  ]);
});

test('each place that we have both changed is a clash, and can be settled their way', () => {
  const base = {
    name: 'A',
    same: 1,
    ids: [1, 2, 3],
    rows: [
      { id: 1, price: 1 },
      { id: 2, price: 2 },
    ],
  };
  const mine = {
    name: 'Mine',
    same: '2',
    ids: [2, 1, 3],
    rows: [
      { id: 1, price: 8 },
      { id: 2, price: 9 },
    ],
  };
  const theirs = { name: 'Theirs', same: 2, ids: [3, 1, 2], rows: [{ id: 1, price: 5 }] };
  const { merged, clashes } = threeWay({ base, mine, theirs });
  assert.deepEqual(merged, mine);
  assert.deepEqual(
    clashes.map((clash) => pathOf(merged, clash)),
    ['name', 'ids', 'rows.0.price', 'rows.1'],
  );
  assert.ok(isSame(clashes.reduce(withTheirs, merged), theirs));
});

test('what is typed into new rows during their save stays in them', () => {
  const sent = [
    { key: 'new-1', sku: 'A' },
    { key: 'new-2', sku: 'B' },
  ];
  const saved = [
    { key: 'a', id: 'a', sku: 'A' },
    { key: 'b', id: 'b', sku: 'B' },
  ];
  const typed = [sent[0], { ...sent[1], price: '9' }, { key: 'new-3' }];
  assert.deepEqual(threeWay({ base: sent, mine: typed, theirs: saved }, {}, { isOwnSave: true }).merged, [
    saved[0],
    { ...saved[1], price: '9' },
    typed[2],
  ]);
});

test('however two people edit a list, nothing that either added is lost, and nothing comes twice', () => {
  const base = [1, 2, 3, 4, 5];
  const edit = (added) => fc.shuffledSubarray([...base, ...added]);
  fc.assert(
    fc.property(edit([6, 7]), edit([7, 8]), (mine, theirs) => {
      const expected = [...new Set([...mine, ...theirs])].filter(
        (id) => id > 5 || (mine.includes(id) && theirs.includes(id)),
      );
      assert.deepEqual(
        threeWay({ base, mine, theirs }).merged.toSorted((a, b) => a - b),
        expected.toSorted((a, b) => a - b),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
