import assert from 'node:assert/strict';
import { test } from 'node:test';
import { calculatePacking, containerTypes } from '@varia/core/contract/packing.ts';
import { openPackedShop } from '../../testing/packed-shop.ts';
import { refusalOf } from '../../testing/refusal.ts';

const { call } = await openPackedShop(test);
const calculate = (quantities) =>
  call(calculatePacking, { lines: Object.entries(quantities).map(([sku, quantity]) => ({ sku, quantity })) });

test('an ERP gets numbered rows, totals and chargeable weights', async () => {
  const { rows, totals, complete, chargeableKg } = await calculate({ chair: 5, TABLE: 2 });
  assert.deepEqual(
    rows.map((row) => [row.sku, row.cartonFrom, row.cartonTo, row.quantity, row.grossWeightKg, row.cbm]),
    [
      ['CHAIR', 1, 2, 4, 20, 0.5],
      ['CHAIR', 3, 3, 1, 6, 0.25],
      ['TABLE', 4, 5, 2, 26, 0.2],
      ['TABLE', 6, 7, 0, 70, 0.6],
    ],
  );
  assert.deepEqual(
    [complete, totals],
    [
      true,
      {
        quantity: 7,
        byUnit: [{ unit: 'pcs', quantity: 7 }],
        cartons: 7,
        netWeightKg: 100,
        grossWeightKg: 122,
        cbm: 1.55,
      },
    ],
  );
  assert.deepEqual(chargeableKg, { air: 258.333, courier: 310, sea: 1550 });
});

test('unknown SKUs and lines without packing are named, and never count as zero', async () => {
  const { rows, complete, problems } = await calculate({ MIRROR: 3, NOPE: 1 });
  assert.deepEqual([complete, rows[0].cartons, rows[0].cbm], [false, null, null]);
  assert.deepEqual(
    problems.map(({ code, sku }) => `${code} ${sku}`),
    ['unknown_sku NOPE', 'no_packing MIRROR'],
  );
});

test('each container type in use says how many are needed, and what does not go in', async () => {
  const { items } = await call(containerTypes.list, { q: '45HC' });
  await call(containerTypes.update, { id: items[0].id, version: 1, status: 'archived' });
  const { containers } = await calculate({ CHAIR: 400, BEAM: 1 });
  assert.deepEqual(
    containers.map(({ name, needed, tooLarge }) => [name, needed, tooLarge]),
    [
      // Their 50 CBM would go into a 40-foot container, but it stacks only 24 × 4 × 2 of the 200 cartons.
      ['20GP', 3, ['BEAM']],
      ['40GP', 2, []],
      ['40HC', 2, []],
    ],
  );
});

test('a quantity that is zero, negative, fractional or absurd is refused at its line', async () => {
  const { fields } = await refusalOf(calculate({ A: 0, B: -2, C: 1.2345, D: 1e12, CHAIR: 1 }));
  assert.deepEqual(
    Object.keys(fields),
    [0, 1, 2, 3].map((index) => `lines.${index}.quantity`),
  );
  assert.deepEqual((await refusalOf(calculate({ CHAIR: 1.5 }))).fields, {
    'lines.0.quantity': 'Enter a whole number: pcs has no decimals',
  });
});
