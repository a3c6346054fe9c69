import assert from 'node:assert/strict';
import { test } from 'node:test';
import { samplePacking } from '../testing/samples.ts';
import { rollUp } from './bundle.ts';

const currencies = [
  { code: 'USD', digits: 2, rate: '1' },
  { code: 'EUR', digits: 2, rate: '1.085' },
  { code: 'VND', digits: 0, rate: null },
];
const table = {
  sku: 'TABLE',
  quantity: 1,
  price: '400.00',
  currency: 'USD',
  cost: '200.00',
  costCurrency: 'USD',
  netWeightKg: 30,
  packing: samplePacking(1, [150, 100, 10, 3]),
};
const chair = {
  ...table,
  sku: 'CHAIR',
  quantity: 5,
  price: '49.00',
  currency: 'EUR',
  cost: '20.00',
  netWeightKg: 4.1,
  packing: samplePacking(2, [50, 50, 100, 2]),
};
const figures = (pricing, chairFields) =>
  rollUp(
    { pricing: 'sum', discountPercent: null, fixedPrice: null, currency: 'USD', ...pricing },
    [table, { ...chair, ...chairFields }],
    currencies,
  );

test('price, cost, weight and volume roll up with quantities, across currencies', () => {
  // A chair is 53.165, so 53.17 USD, and five of them take three cartons.
  assert.deepEqual(figures(), {
    sum: '665.85',
    price: '665.85',
    cost: '300.00',
    netWeightKg: 50.5,
    cbm: 0.9,
    problems: [],
  });
  assert.equal(figures({ pricing: 'discount', discountPercent: '10' }).price, '599.27');
});

test('a figure that one part lacks is unknown, with the reason', () => {
  assert.deepEqual(figures({}, { currency: 'VND', cost: null, netWeightKg: null, packing: null }), {
    sum: null,
    price: null,
    cost: null,
    netWeightKg: null,
    cbm: null,
    problems: [
      'VND has no exchange rate',
      'CHAIR has no cost',
      'CHAIR has no net weight',
      'CHAIR has no packing data',
    ],
  });
});

test('a fixed price needs no price of the parts', () => {
  const { price, problems } = figures({ pricing: 'fixed', fixedPrice: '599' }, { price: null });
  assert.deepEqual([price, problems], ['599.00', []]);
});
