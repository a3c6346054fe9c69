import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { blockOf, IdSet, slicesOf } from './id-set.ts';

const ids = fc.uniqueArray(
  fc.oneof(
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 16_370, max: 16_400 }),
    fc.integer({ min: 1, max: 50_000 }),
  ),
);
const sorted = (some) => [...new Set(some)].toSorted((a, b) => a - b);

test('sets of ids join, meet and count as lists of them do, also after being stored', () => {
  const property = fc.property(ids, ids, (a, b) => {
    const [first, second] = [IdSet.stored(...slicesOf(a)), IdSet.of(b)];
    assert.deepEqual(IdSet.union([first, second]).ids(), sorted([...a, ...b]));
    assert.deepEqual(first.and(second).ids(), sorted(a.filter((id) => b.includes(id))));
    assert.equal(first.overlap(second), a.filter((id) => b.includes(id)).length);
    assert.deepEqual(
      [...first.flags()].flatMap((flag, id) => (flag === 1 ? id : [])),
      sorted(a),
    );
    assert.deepEqual(first.blocks(), sorted(a.map(blockOf)));
    const rest = a.filter((id) => !b.includes(id));
    assert.deepEqual(first.without(second).slice(), IdSet.of(rest).slice());
    assert.equal(first.without(second).size, rest.length);
    assert.deepEqual(
      b.map((id) => first.has(id)),
      b.map((id) => a.includes(id)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
