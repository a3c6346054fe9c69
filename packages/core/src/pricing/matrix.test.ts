import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check } from '../testing/samples.ts';
import { matrixOf } from './matrix.ts';

const types = [10, 20, 30].map((id) => ({ id, values: [1, 2, 3].map((step) => ({ id: id + step })) }));
const combination = fc.tuple(...types.map(({ values }) => fc.constantFrom(...values.map(({ id }) => id))));

test('each variation has one cell, under its own values, and no row or column is empty', async () => {
  await check(
    fc.property(fc.uniqueArray(combination, { selector: String }), (combinations) => {
      const { columns, rows } = matrixOf(
        types,
        combinations.map((valueIds) => ({ valueIds })),
      );
      assert.equal(rows.flatMap(({ cells }) => cells.filter(Boolean)).length, combinations.length);
      for (const { values, cells } of rows) {
        assert.ok(cells.some(Boolean));
        cells.forEach(
          (cell, index) =>
            cell &&
            assert.deepEqual(
              cell.valueIds,
              [...values, columns[index]].map(({ id }) => id),
            ),
        );
      }
      assert.ok(columns.every((_, index) => rows.some(({ cells }) => cells[index])));
    }),
  );
});
