import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkedPlan } from './checked-plan.ts';
import { inOrderOf } from './plan-of-list.ts';
import { shipmentPlans } from './plan-shipment.ts';

const hold = {
  name: '20GP',
  lengthMm: 5900,
  widthMm: 2350,
  heightMm: 2390,
  doorWidthMm: 2340,
  doorHeightMm: 2280,
  clearanceMm: 0,
  payloadKg: 28_000,
};
const line = (sku, quantity, lengthCm) => ({
  sku,
  name: sku,
  unit: 'pcs',
  quantity,
  netWeightKg: 2,
  packing: {
    piecesPerCarton: 2,
    cartons: [{ lengthCm, widthCm: 40, heightCm: 30, tareKg: 1, label: '', netShare: null }],
  },
});

test('a plan passes the check for the same lines in another order, once it has followed them', () => {
  const lines = [line('A', 41, 50), line('B', 20, 80), line('C', 7, 110)];
  const plan = [...shipmentPlans({ lines, holds: [hold], timeMs: 1000, steps: 10 })].at(-1);
  const turned = lines.toReversed();
  const check = ({ loads }) =>
    checkedPlan(
      turned,
      hold,
      loads.map(({ blocks }) => blocks),
    );
  assert.equal(check(plan), null);
  assert.deepEqual(check(inOrderOf(plan, turned)), inOrderOf(plan, turned));
});
