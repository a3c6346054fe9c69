import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check } from '@varia/core/testing/samples.ts';
import * as fc from 'fast-check';
import { assignSkus } from './skus.ts';

const sku = fc.constantFrom('a', 'a-2', 'b', 'c', 'gen', 'gen-2');
const scenario = fc.record({
  stored: fc.uniqueArray(sku),
  rows: fc.array(fc.record({ isStored: fc.boolean(), wanted: fc.option(sku, { nil: undefined }) }), {
    maxLength: 8,
  }),
});

test('SKUs come out unique, each departure from the file is warned of, and a second import changes none', async () => {
  await check(
    fc.property(scenario, ({ stored, rows }) => {
      const outside = [...stored];
      const requests = rows.map(({ isStored, wanted }, row) => ({
        row,
        wanted,
        current: isStored ? outside.pop() : undefined,
        generated: 'gen',
      }));
      const { skus, warnings } = assignSkus(requests, new Set(stored));
      const after = new Set([...outside, ...skus.values()]);
      assert.equal(after.size, outside.length + rows.length);

      const departures = requests.filter(
        (request) => skus.get(request) !== (request.wanted ?? request.current),
      );
      assert.deepEqual(
        warnings.map(({ row }) => row),
        departures.map(({ row }) => row),
      );

      const again = assignSkus(
        requests.map((request) => ({ ...request, current: skus.get(request) })),
        after,
      );
      assert.deepEqual([...again.skus.values()], [...skus.values()]);
    }),
  );
});
