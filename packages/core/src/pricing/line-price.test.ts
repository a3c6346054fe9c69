import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Big } from 'big.js';
import * as fc from 'fast-check';
import { convert, restated } from '../platform/money/exchange.ts';
import { lineTotal } from '../platform/money/money.ts';
import { sumOfQuantities } from '../platform/money/quantities.ts';
import { check } from '../testing/samples.ts';
import { bundlePrice, shownBundle } from '../trade/bundle.ts';
import { linePrice, nextBreak, priceAt, shownOffer } from './line-price.ts';

const USD = { code: 'USD', digits: 2, rate: '1' };
const EUR = { code: 'EUR', digits: 2, rate: '1.25' };
const VND = { code: 'VND', digits: 0, rate: '0.00003799392097', perBase: '26320' };
const CHF = { code: 'CHF', digits: 2, rate: null };
const row = (currency, minQuantity, price) => ({ currency, minQuantity, price });
const list = { amount: '100', currency: USD };
const shown = ({ amount, currency }) => `${amount} ${currency.code}`;

test('agreed rows come first, then list rows in the wanted currency, then the list in its own', () => {
  const rows = [row(USD, 100, '90'), row(EUR, 500, '60')];
  const at = (quantity, agreed = [], currency = EUR) =>
    shown(linePrice({ list, rows, agreed }, { percent: '-10', currency }, quantity));
  assert.deepEqual([at(99), at(100), at(500)], ['72.00 EUR', '64.80 EUR', '54.00 EUR']);
  assert.equal(at(9, [row(EUR, 10, '70')]), '72.00 EUR');
  assert.equal(at(500, [row(EUR, 10, '70'), row(USD, 0, '10')]), '70.00 EUR');
  assert.equal(at(1, [row(USD, 0, '50'), row(VND, 0, '658000'), row(CHF, 0, '1')]), '20.00 EUR');
  assert.equal(at(1, [row(CHF, 0, '1')]), '1.00 CHF');
  assert.equal(at(100, [], CHF), '81.00 USD');
  assert.equal(shown(linePrice({ list, agreed: [row(EUR, 0, '40')] }, {}, 1)), '50.00 USD');
});

test('a rate the other way round is exact, also under another base', () => {
  assert.equal(
    shown(linePrice({ list: { amount: '99999.99', currency: USD } }, { currency: VND }, 1)),
    '2631999737 VND',
  );
  assert.equal(convert('100', 'USD', 'VND', [USD, VND]).toFixed(), '2632000');
  assert.deepEqual(restated(USD, VND), { rate: '26320', perBase: null });
  assert.equal(restated(VND, EUR).perBase, '32900');
});

const currency = fc.constantFrom(USD, EUR, VND, CHF);
const amount = fc.integer({ min: 1, max: 1e6 }).map((cents) => (cents / 100).toFixed(2));
const rows = fc.uniqueArray(
  fc.record({ currency, minQuantity: fc.nat(80).map((quarters) => quarters / 4), price: amount }),
  {
    maxLength: 5,
    selector: (each) => `${each.currency.code} ${each.minQuantity}`,
  },
);
const offer = fc.record({ list: fc.record({ amount: fc.option(amount), currency }), rows, agreed: rows });
const buyer = fc.record({ percent: fc.constantFrom('0', '-7.5', '12'), currency }, { requiredKeys: [] });

test('what a buyer is shown prices every quantity as the server does, and the price times the quantity is the line', async () => {
  await check(
    fc.property(
      offer,
      buyer,
      fc.nat(3),
      fc.integer({ min: 1, max: 25 }),
      fc.nat(999),
      (own, terms, decimals, whole, fraction) => {
        const quantity = Number((whole - (fraction % 10 ** decimals) / 10 ** decimals).toFixed(decimals));
        const option = JSON.parse(JSON.stringify(shownOffer(own, terms, decimals)));
        const line = { ...priceAt(option, quantity), quantity };
        assert.equal(`${line.price} ${line.currency}`, shown(linePrice(own, terms, quantity)));
        assert.equal(
          lineTotal(line),
          line.price && new Big(line.price).times(quantity).toFixed(line.currencyDigits),
        );
        const next = nextBreak(option, quantity);
        if (next)
          assert.equal(`${next.price} ${next.currency}`, shown(linePrice(own, terms, next.minQuantity)));
      },
    ),
  );
});

test('a bundle’s breaks give what its parts cost at their quantities in the line', async () => {
  const part = fc
    .tuple(offer, fc.constantFrom(0.5, 1, 2.5, 6))
    .map(([own, quantity]) => ({ ...own, quantity, sku: 'PART' }));
  const pricing = { pricing: 'discount', discountPercent: '10', fixedPrice: null };
  await check(
    fc.property(
      fc.array(part, { minLength: 1, maxLength: 3 }),
      buyer,
      fc.integer({ min: 1, max: 45 }),
      (parts, terms, quantity) => {
        const { price, currency: code } = priceAt(shownBundle(pricing, USD, parts, terms), quantity);
        assert.equal(`${price} ${code}`, shown(bundlePrice(pricing, USD, parts, terms, quantity)));
      },
    ),
  );
  const chairs = [{ sku: 'CHAIR', quantity: 6, list, rows: [row(USD, 100, '90')] }];
  assert.deepEqual(shownBundle(pricing, USD, chairs, {}).breaks, [
    { minQuantity: 0, price: '540.00' },
    { minQuantity: 17, price: '486.00' },
  ]);
});

test('quantities add up exactly', async () => {
  await check(
    fc.property(fc.array(fc.integer({ min: 1, max: 1e9 })), (thousandths) => {
      const sum = sumOfQuantities(thousandths.map((each) => ({ quantity: each / 1000 })));
      assert.equal(sum, thousandths.reduce((all, each) => all + each, 0) / 1000);
    }),
  );
});
