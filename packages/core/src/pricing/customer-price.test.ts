import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Big } from 'big.js';
import * as fc from 'fast-check';
import { lineTotal } from '../platform/money/money.ts';
import { check } from '../testing/samples.ts';
import { customerPrice } from './customer-price.ts';

const USD = { code: 'USD', digits: 2, rate: '1' };
const JPY = { code: 'JPY', digits: 0, rate: '0.0065' };
const CHF = { code: 'CHF', digits: 2, rate: null };
const VND = { code: 'VND', digits: 0, rate: '0.00003799392097', perBase: '26320' };
const priced = (amount, terms, currency = USD) => {
  const price = customerPrice({ amount, currency }, terms);
  return `${price.amount} ${price.currency.code}`;
};

test('a percentage and a rate are applied together, and rounded once, half up', () => {
  assert.equal(priced('10.05', { percent: '-50' }), '5.03 USD');
  assert.equal(priced('38.50', { percent: '10', currency: JPY }), '6515 JPY');
  assert.equal(priced('1000', { currency: USD }, JPY), '6.50 USD');
  assert.equal(priced('0.1234', { percent: '10' }), '0.136 USD');
});

test('an agreed price takes no percentage, a missing one stays missing, and no rate means no conversion', () => {
  assert.equal(priced('10', { percent: '20', agreed: { amount: '7', currency: USD } }), '7.00 USD');
  assert.equal(priced(null, { percent: '20' }), 'null USD');
  assert.equal(priced('10', { currency: CHF }), '10.00 USD');
});

test('without terms a price keeps its value', async () => {
  await check(
    fc.property(fc.nat(1e9), (millionths) => {
      const amount = (millionths / 1e6).toFixed(6);
      assert.equal(
        Number(customerPrice({ amount, currency: USD }, { currency: USD }).amount),
        Number(amount),
      );
    }),
  );
});

test('a small price keeps the decimals that hold it within 0.5 %', () => {
  const screws = (dong) => {
    const { amount } = customerPrice({ amount: dong, currency: VND }, { currency: USD });
    return [amount, lineTotal({ price: amount, quantity: 100_000, currency: 'USD', currencyDigits: 2 })];
  };
  assert.deepEqual(
    [screws('120'), screws('380')],
    [
      ['0.00456', '456.00'],
      ['0.0144', '1440.00'],
    ],
  );
  assert.equal(priced('0.04', { percent: '10' }), '0.044 USD');
  assert.equal(priced('0.001', { currency: USD }, VND), '0.000001 USD');
  assert.equal(priced('0', { currency: USD }, VND), '0.00 USD');
  assert.equal(priced('0.123456', { currency: CHF }), '0.123456 USD');
});

test('a worked-out price is within 0.5 % with as few decimals as can be, and never free', async () => {
  await check(
    fc.property(fc.integer({ min: 1, max: 50_000 }), fc.integer({ min: -90, max: 200 }), (dong, percent) => {
      const exact = new Big(dong)
        .times(100 + percent)
        .div(100)
        .div(26_320);
      const { amount } = customerPrice(
        { amount: String(dong), currency: VND },
        { percent: String(percent), currency: USD },
      );
      const isNear = (decimals) => exact.round(decimals).minus(exact).abs().lte(exact.times('0.005'));
      const fewest = [2, 3, 4, 5].find(isNear) ?? 6;
      assert.ok(Number(amount) > 0 && exact.round(fewest).eq(amount), `${exact.toFixed(8)} became ${amount}`);
    }),
  );
});
