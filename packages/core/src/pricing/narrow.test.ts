import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sampleOption } from '../testing/samples.ts';
import { meantBySearch } from './narrow.ts';

const product = {
  name: 'Oakley chair',
  code: 'OK',
  variationTypes: [{ values: [{ id: 1 }, { id: 2 }] }, { values: [{ id: 3 }, { id: 4 }] }],
};
const options = [
  sampleOption('OK-ASH-S', {
    options: { Finish: 'Ash', Size: 'Small' },
    valueIds: [1, 3],
    barcode: '4006381333931',
  }),
  sampleOption('OK-ASH-SL', { options: { Finish: 'Ash', Size: 'Large' }, valueIds: [1, 4] }),
  sampleOption('OK-WAL-SL', { options: { Finish: 'Walnut', Size: 'Large' }, valueIds: [2, 4] }),
];
const meant = (query, valueIds = []) =>
  meantBySearch(product, options, query, valueIds).map(({ sku }) => sku);

test('words of the product, or of no variation, narrow nothing', () => {
  for (const query of ['', 'oakley', 'ok', 'seating chair']) assert.equal(meant(query).length, 3);
});

test('a value, a whole SKU or a barcode narrows to its variations', () => {
  assert.deepEqual(meant('large oakley'), ['OK-ASH-SL', 'OK-WAL-SL']);
  assert.deepEqual(meant('ok-ash-s'), ['OK-ASH-S']);
  assert.deepEqual(meant('4006381333931'), ['OK-ASH-S']);
});

test('values of one type widen, and values of two narrow', () => {
  assert.deepEqual(meant('', [1, 2, 4]), ['OK-ASH-SL', 'OK-WAL-SL']);
});

test('words that meet in no one variation leave them all to choose from', () => {
  assert.equal(meant('walnut small').length, 3);
});
