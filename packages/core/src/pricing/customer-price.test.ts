import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check } from '../testing/samples.ts';
import { customerPrice } from './customer-price.ts';

const USD = { code: 'USD', digits: 2, rate: '1' };
const JPY = { code: 'JPY', digits: 0, rate: '0.0065' };
const CHF = { code: 'CHF', digits: 2, rate: null };
const priced = (amount, terms, currency = USD) => {
  const price = customerPrice({ amount, currency }, terms);
  return `${price.amount} ${price.currency.code}`;
};

test('a percentage and a rate are applied together, and rounded once, half up', () => {
  assert.equal(priced('10.05', { percent: '-50' }), '5.03 USD');
  assert.equal(priced('38.50', { percent: '10', currency: JPY }), '6515 JPY');
  assert.equal(priced('1000', { currency: USD }, JPY), '6.50 USD');
  assert.equal(priced('0.1234', { percent: '10' }), '0.1357 USD');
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
