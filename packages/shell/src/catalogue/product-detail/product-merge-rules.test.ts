import assert from 'node:assert/strict';
import { test } from 'node:test';
import { threeWay, withTheirs } from '../../platform/form/three-way.ts';
import { productMergeRules } from './product-merge-rules.ts';

const saved = (sku, valueIds, more) => ({ id: sku, key: sku, sku, valueIds, status: 'active', ...more });
const typed = (sku, valueIds) => ({ key: sku, sku, valueIds, status: 'active' });
const rowsOf = ({ variations }) =>
  variations.map(({ sku, valueIds, status }) => `${sku} ${valueIds} ${status}`);

const base = { typeIds: [1], variations: [saved('OAK', [10])] };
const theirs = { typeIds: [1, 2], variations: [saved('OAK', [10, 20]), saved('OAK-L', [10, 21])] };

test('where two people change a product’s types, either choice leaves variations that fit', () => {
  const mine = { typeIds: [1, 3], variations: [saved('OAK', [10, 30]), typed('OAK-RED', [10, 31])] };
  const { merged, clashes } = threeWay({ base, mine, theirs }, productMergeRules);
  assert.deepEqual(merged.typeIds, [1, 3]);
  assert.deepEqual(rowsOf(merged), ['OAK 10,30 active', 'OAK-RED 10,31 active', 'OAK-L 10,21 archived']);
  assert.equal(clashes.length, 1);
  assert.deepEqual(withTheirs(merged, clashes[0]), theirs);
});

test('a variation added for the old types is a clash, and a new price is not', () => {
  const added = { ...base, variations: [...base.variations, typed('ASH', [11])] };
  assert.equal(threeWay({ base, mine: added, theirs }, productMergeRules).clashes.length, 1);

  const repriced = { ...base, variations: [saved('OAK', [10], { price: '5' })] };
  const { merged, clashes } = threeWay({ base, mine: repriced, theirs }, productMergeRules);
  assert.deepEqual(clashes, []);
  assert.deepEqual(merged.variations, [saved('OAK', [10, 20], { price: '5' }), theirs.variations[1]]);
});
