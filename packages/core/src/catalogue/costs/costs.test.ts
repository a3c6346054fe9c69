import assert from 'node:assert/strict';
import { test } from 'node:test';
import { samplePacking } from '../../testing/samples.ts';
import { boardArea, packingCosts, sumOf } from './costs.ts';

const board = {
  id: 1,
  name: 'Board',
  pricePerM2: '0.80',
  currency: 'USD',
  lengthAllowanceCm: 6,
  heightAllowanceCm: 4,
};
const currencies = [
  { code: 'USD', digits: 2, rate: '1' },
  { code: 'EUR', digits: 2, rate: '1.25' },
  { code: 'VND', digits: 0, rate: null },
];

/** Of pieces that weigh 2 kg and cost 10, ten to a carton of 60 × 40 × 30 cm. Each cost is `[basis, rate, currency?]`. */
function costsOf(quantity, costs, fields = {}) {
  const partialCosts = costs.map(([basis, rate, currency = 'USD'], id) => ({
    id,
    name: basis,
    basis,
    rate,
    currency,
  }));
  const styles = [{ id: 1, partialCostIds: partialCosts.map(({ id }) => id) }];
  const packing = { ...samplePacking(10, [60, 40, 30, 1]), styleId: 1 };
  const goods = { quantity, netWeightKg: 2, cost: '10', costCurrency: 'USD', packing, ...fields };
  return packingCosts(goods, { cartonTypes: [board], styles, partialCosts, currencies }, 'USD').map(
    ({ amount }) => amount,
  );
}

test('the published examples of board area and carton cost', () => {
  const area = (...sides) => boardArea(samplePacking(1, sides).cartons[0], board);
  assert.equal(String(area(60, 40, 30)), '1.5688');
  assert.equal(String(area(80, 60, 30).times(120)), '329.376');
  assert.equal(String(costsOf(10, [])), '1.25504');
});

test('each basis counts its own units, and a short carton costs as much as a full one', () => {
  const costs = ['piece', 'carton', 'board', 'cbm', 'kg', 'percent'].map((basis) => [basis, '1']);
  assert.deepEqual(costsOf(11, costs).map(String), ['2.51008', '11', '2', '3.1376', '0.144', '24', '1.1']);
});

test('a rate in another currency is converted', () => {
  assert.equal(String(sumOf(costsOf(10, [['carton', '2', 'EUR']]))), '3.75504');
});

test('a cost that cannot be known says why, and so does the sum', () => {
  assert.equal(sumOf(costsOf(10, [['piece', '500', 'VND']])), 'VND has no exchange rate');
  assert.equal(sumOf(costsOf(10, [['kg', '1']], { netWeightKg: null })), 'No net weight');
  assert.equal(sumOf(costsOf(10, [['percent', '1']], { cost: null })), 'The goods have no cost');
  assert.equal(sumOf(costsOf(10, [], { packing: null })), 'No packing data');
});
