import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStore } from '../../testing/samples.ts';
import { keepDraft } from './drafts.ts';
import { orderKey } from './keys.ts';

const DAY = 86_400_000;

function draftsAfter(uses) {
  const store = memoryStore();
  for (const [context, now] of uses) {
    keepDraft(store, orderKey('user', context), now);
    store.write(orderKey('user', context), []);
  }
  return [...new Set(uses.map(([context]) => context))].filter((context) =>
    store.has(orderKey('user', context)),
  );
}

test('a draft goes 30 days after its last use', () => {
  assert.deepEqual(
    draftsAfter([
      ['old', 0],
      ['used', 0],
      ['used', 29 * DAY],
      ['new', 30 * DAY],
    ]),
    ['used', 'new'],
  );
});

test('only the 50 latest drafts stay', () => {
  const uses = Array.from({ length: 53 }, (_, index) => [String(index), index]);
  assert.deepEqual(
    draftsAfter(uses),
    uses.slice(3).map(([context]) => context),
  );
});
