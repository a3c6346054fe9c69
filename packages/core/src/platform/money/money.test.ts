import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check } from '../../testing/samples.ts';
import { amountFromMillionths, toMillionths } from './millionths.ts';
import { lineTotal, totalsOf } from './money.ts';

const line = (price, quantity, currency = 'USD', currencyDigits = 2) => ({
  price,
  quantity,
  currency,
  currencyDigits,
});

test('a line rounds half up to the currency’s digits, where a float would round down', () => {
  assert.equal(lineTotal(line('1.005', 1)), '1.01');
  assert.equal(lineTotal(line('0.125', 3)), '0.38');
  assert.equal(lineTotal(line('100.5', 1, 'JPY', 0)), '101');
  assert.equal(lineTotal(line('999999999.999999', 1_000_000)), '999999999999999.00');
});

test('totals are kept by currency, and a missing price makes them incomplete instead of counting as zero', () => {
  const totals = totalsOf([
    line('0.005', 1),
    line('0.005', 1),
    line(null, 4),
    line('1200', 2, 'JPY', 0),
    line('0', 1),
  ]);
  assert.deepEqual(totals, {
    amounts: [
      { currency: 'JPY', amount: '2400' },
      { currency: 'USD', amount: '0.02' },
    ],
    unpriced: 1,
  });
});

test('a total equals the sum of its lines, reckoned in whole numbers', async () => {
  const lines = fc.array(fc.tuple(fc.nat(2e9), fc.integer({ min: 1, max: 1e6 })), { minLength: 1 });
  await check(
    fc.property(lines, (pairs) => {
      const cents = pairs.reduce(
        (sum, [price, quantity]) => sum + (BigInt(price) * BigInt(quantity) + 5000n) / 10_000n,
        0n,
      );
      const { amounts } = totalsOf(
        pairs.map(([price, quantity]) => line(amountFromMillionths(price, 2), quantity)),
      );
      assert.equal(BigInt(amounts[0].amount.replace('.', '')), cents);
    }),
  );
});

test('an amount survives storage, and shows at least the currency’s digits', async () => {
  await check(
    fc.property(fc.maxSafeNat(), fc.nat(4), (millionths, digits) => {
      assert.equal(toMillionths(amountFromMillionths(millionths, digits)), millionths);
    }),
  );
  assert.equal(amountFromMillionths(38_500_000, 2), '38.50');
  assert.equal(amountFromMillionths(125_000, 2), '0.125');
  assert.equal(amountFromMillionths(1_200_000_000, 0), '1200');
});
