import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Big } from 'big.js';
import * as fc from 'fast-check';
import { check } from '../../testing/samples.ts';
import { packingCosts, sumOf } from './costs.ts';
import { costingWith, priceFromCost } from './piece-costs.ts';

const bases = ['piece', 'carton', 'board', 'cbm', 'kg', 'percent'];
const tables = {
  currencies: [
    { code: 'USD', digits: 2, rate: '1' },
    { code: 'VND', digits: 0, rate: '0.00004', perBase: '25000' },
  ],
  cartonTypes: [
    {
      id: 1,
      name: 'Board',
      currency: 'VND',
      pricePerM2: '14000',
      lengthAllowanceCm: 6,
      heightAllowanceCm: 4,
    },
  ],
  styles: [{ id: 1, partialCostIds: [0, 1, 2, 3, 4, 5] }],
  partialCosts: bases.map((basis, id) => ({ id, name: basis, basis, rate: `0.${id + 1}5`, currency: 'USD' })),
};

test('the quick packing cost of a piece is the exact cost of a full carton divided by its pieces', async () => {
  const side = fc.integer({ min: 5, max: 200 });
  const carton = fc.record({
    typeId: fc.option(fc.constant(1)),
    lengthCm: side,
    widthCm: side,
    heightCm: side,
    tareKg: fc.nat(9),
    label: fc.constant(''),
    netShare: fc.constant(null),
  });
  const piece = fc.record({
    cost: fc.option(fc.nat(1e6).map(String)),
    costCurrency: fc.constantFrom('USD', 'VND'),
    netWeightKg: fc.option(fc.nat(50)),
    packing: fc.record({
      styleId: fc.option(fc.constant(1)),
      piecesPerCarton: fc.integer({ min: 1, max: 24 }),
      cartons: fc.array(carton, { minLength: 1, maxLength: 3 }),
    }),
  });
  const { packingCost } = costingWith(tables, {
    includesPacking: true,
    cbmCharge: '0',
    chargeCurrency: 'USD',
  });
  await check(
    fc.property(piece, (own) => {
      const quantity = own.packing.piecesPerCarton;
      const exact = sumOf(packingCosts({ ...own, quantity }, tables, 'USD').map(({ amount }) => amount));
      if (typeof exact === 'string') assert.equal(packingCost(own, 'USD'), exact);
      else assert.ok(exact.div(quantity).minus(packingCost(own, 'USD')).abs().lt(1e-6));
    }),
  );
});

test('a price is the least step or ending that reaches the margin', async () => {
  const price = (total, margin, rounding, roundTo) => priceFromCost(total, margin, { rounding, roundTo });
  assert.deepEqual(
    [
      price(0.1 + 0.2, '40', 'step', '0.05'),
      price(7, '30', 'ending', '0.90'),
      price(9.81, '10', 'ending', '0.90'),
      price(71, '0', 'ending', '9.99'),
      price(350_001, '0', 'step', '1000'),
    ],
    ['0.50', '10.90', '10.90', '79.99', '351000'],
  );
  await check(
    fc.property(
      fc.integer({ min: 1, max: 1e8 }),
      fc.nat(95),
      fc.constantFrom('0.01', '0.05', '0.5', '1000'),
      (cents, margin, step) => {
        const steps = new Big(cents)
          .div(100 - margin)
          .div(step)
          .round(0, Big.roundUp);
        assert.equal(Number(price(cents / 100, String(margin), 'step', step)), steps.times(step).toNumber());
      },
    ),
  );
});
