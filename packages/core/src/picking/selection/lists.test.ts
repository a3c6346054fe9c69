import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check, memoryStore, heldOption } from '../../testing/samples.ts';
import { flagsOf, lineOf, reconcile, remove, setQuantity, tick } from './lists.ts';
import { readQuantity } from './quantity.ts';
import { readList, writeList } from './stored-lists.ts';

const [a, b] = [heldOption('A'), heldOption('B')];

const toggle = (list, option) => (lineOf(list, option.id) ? remove(list, [option.id]) : tick(list, option));

test('toggling adds and flags an option in that list alone, and toggling again removes and unflags it', () => {
  const lists = { order: [], pakd: toggle([], a), bundle: [] };
  assert.deepEqual(flagsOf(lists, a.id), { isInOrder: false, isInPakd: true, isInBundle: false });
  assert.equal(flagsOf({ ...lists, pakd: toggle(lists.pakd, a) }, a.id).isInPakd, false);
});

test('any run of edits leaves each variation once, in the order of picking, and survives storage', async () => {
  const edit = fc.tuple(
    fc.constantFrom('toggle', 'quantity', 'remove'),
    fc.constantFrom('A', 'B', 'C'),
    fc.integer({ min: 1, max: 99 }),
  );
  await check(
    fc.property(fc.array(edit), (edits) => {
      const model = new Map();
      let list = [];
      for (const [kind, sku, quantity] of edits) {
        const option = heldOption(sku);
        list = {
          toggle,
          quantity: () => setQuantity(list, option, quantity),
          remove: () => remove(list, [option.id]),
        }[kind](list, option);
        if (kind === 'quantity') model.set(sku, quantity);
        else if (!model.delete(sku) && kind === 'toggle') model.set(sku, 1);
      }
      assert.deepEqual(
        list.map(({ sku, quantity }) => [sku, quantity]),
        [...model],
      );
      const store = memoryStore();
      writeList(store, 'key', list);
      assert.deepEqual(readList(store, 'key'), { list, isDamaged: false });
    }),
  );
});

test('an edit that changes nothing returns the same list, so that nothing is posted', () => {
  const list = toggle([], a);
  const empty = [];
  for (const same of [tick(list, a), remove(list, [b.id]), setQuantity(list, a, 1)]) assert.equal(same, list);
  assert.equal(remove(empty, [a.id]), empty);
});

test('a stored list keeps its good lines when others are damaged or repeated', () => {
  const store = memoryStore();
  store.write('key', [{ ...a, quantity: 2 }, null, { ...b, quantity: -1 }, { ...a, quantity: 9 }]);
  assert.deepEqual(readList(store, 'key'), { list: [{ ...a, quantity: 2 }], isDamaged: true });
});

test('a restored line whose price changed or whose variation is gone stays, and says so', () => {
  const list = toggle(setQuantity([], a, 3), b);
  const at = (price) =>
    new Map([
      [a.id, { ...a, price }],
      [b.id, null],
    ]);
  const [changed, gone] = reconcile(reconcile(list, at('40.00'), 'everyone'), at('41.00'), 'everyone');
  assert.deepEqual(
    [changed.price, changed.quantity, changed.pickedAt],
    ['41.00', 3, { price: '38.50', currency: 'USD' }],
  );
  assert.deepEqual([gone.sku, gone.isGone, gone.price], ['B', true, '38.50']);
  assert.equal(reconcile([changed], at('38.5'), 'everyone')[0].pickedAt, undefined);
  assert.equal(reconcile([gone], new Map([[b.id, b]]), 'everyone')[0].isGone, undefined);
  assert.equal(reconcile(list, at('41.00'), 'another')[1].price, null);
});

test('a typed quantity is read as meant, or refused with the reason', () => {
  const outcomes = {
    ' 12 ': 12,
    '12,0': 12,
    '1 200': 1200,
    '１２': 12,
    '1,5': 'Enter a whole number',
    '1e3': 'Enter a whole number',
    '1,000': 'This can be 1 or 1000',
    '1.200': 1200,
    '1.000.000': 1_000_000,
    '-3': 'Enter 1 or more',
    '1000001': 'Enter at most 1,000,000',
  };
  for (const [text, expected] of Object.entries(outcomes)) {
    const result = readQuantity(text, {});
    assert.equal(result.quantity ?? result.problem, expected, text);
  }
});

test('a quantity has at most the decimals of its unit', () => {
  const read = (text, unit, unitDecimals, mark) =>
    Object.values(readQuantity(text, { unit, unitDecimals }, mark))[0];
  assert.deepEqual(
    [
      read('37,5', 'm', 2),
      read('.5', 'm', 2),
      read('0,125', 'kg', 3),
      read('1.255', 'kg', 3, '.'),
      read('1.255', 'kg', 3),
      read('0.125', 'm', 2),
      read('2.5', 'pcs', 0),
    ],
    [
      37.5,
      0.5,
      0.125,
      1.255,
      'This can be 1.255 or 1255',
      'Use at most 2 decimals for m',
      'Enter a whole number: pcs has no decimals',
    ],
  );
});
