import assert from 'node:assert/strict';
import { test } from 'node:test';
import { filterInTurns } from './batches.ts';

test('a long list is filtered whole and in order, and only a long one lets other work in meanwhile', async () => {
  async function filtered(length) {
    const numbers = Array.from({ length }, (_, index) => index);
    let seen = 0;
    let seenBeforeOthers = length;
    setImmediate(() => (seenBeforeOthers = seen));
    const kept = await filterInTurns(numbers, (number) => ((seen += 1), number % 3 === 0));
    assert.deepEqual(
      kept,
      numbers.filter((number) => number % 3 === 0),
    );
    return seenBeforeOthers;
  }
  assert.equal(await filtered(0), 0);
  assert.equal(await filtered(4999), 4999);
  assert.equal(await filtered(12_000), 5000);
});
