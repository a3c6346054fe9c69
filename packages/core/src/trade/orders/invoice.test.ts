import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Big } from 'big.js';
import * as fc from 'fast-check';
import { check, sampleOption } from '../../testing/samples.ts';
import { allocatePacked, fulfilmentOf, overpacked } from './fulfilment.ts';
import { changedInvoices, invoiceOf } from './invoice.ts';
import { orderTotals } from './totals.ts';

const lineOf = (sku, quantity, price, fields) => ({ ...sampleOption(sku, { price }), quantity, ...fields });
const packed = (sku, quantity, bundle = '') => ({ variationId: `id-${sku}`, sku, bundle, quantity });
const part = (sku, quantity, worth) => ({ id: `id-${sku}`, sku, quantity, worth });
const plain = { discount: null, discountKind: 'percent', charges: [] };
const sum = (amounts) => amounts.reduce((total, amount) => total.plus(amount ?? 0), new Big(0)).toFixed(2);
const invoices = (order, shipments) =>
  shipments.map((_, place) => invoiceOf(order, shipments.slice(0, place + 1)));

test('however an order is split, its invoices add up to its own figures, to the cent', () => {
  const cents = (max) => fc.integer({ min: 0, max }).map((count) => (count / 100).toFixed(2));
  const line = fc.record({
    quantity: fc.integer({ min: 1, max: 40 }),
    price: cents(99_999),
    isBundle: fc.boolean(),
  });
  const adjustments = fc.record({
    discount: cents(10_000),
    discountKind: fc.constant('percent'),
    charges: fc.array(fc.record({ name: fc.constant('Freight'), amount: cents(999_999) }), { maxLength: 3 }),
  });
  return check(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 4 }),
      adjustments,
      fc.infiniteStream(fc.nat(30)),
      (given, terms, random) => {
        const lines = given.map(({ quantity, price, isBundle }, index) =>
          lineOf(
            `L${index}`,
            quantity,
            price,
            isBundle && { parts: [part(`A${index}`, 3, 7.77), part(`B${index}`, 1, 20)] },
          ),
        );
        const order = { ...terms, lines };
        const shipments = [[], [], []];
        for (const { item, bundle, ordered } of allocatePacked(lines, []).goods) {
          const first = Math.min(ordered, random.next().value);
          const second = Math.min(ordered - first, random.next().value);
          for (const [place, quantity] of [first, second, ordered - first - second].entries())
            if (quantity > 0) shipments[place].push(packed(item.sku, quantity, bundle));
        }
        const all = invoices(
          order,
          shipments.filter((shipment) => shipment.length > 0),
        ).map(({ totals }) => totals);
        const whole = orderTotals(lines, order);
        assert.equal(sum(all.map(({ discount }) => discount)), whole.discount ?? '0.00');
        for (const [index, { amount }] of whole.charges.entries())
          assert.equal(sum(all.map(({ charges }) => charges[index].amount)), amount);
        assert.equal(sum(all.map(({ amounts }) => amounts[0].amount)), whole.amounts[0].amount);
      },
    ),
  );
});

test('a third of 100.00 is 33.33, 33.34 and 33.33, and too much carries no more freight', () => {
  const order = { ...plain, charges: [{ name: 'Freight', amount: '100' }], lines: [lineOf('A', 3, '10.00')] };
  const all = invoices(
    order,
    [1, 1, 1, 1].map((quantity) => [packed('A', quantity)]),
  );
  assert.deepEqual(
    all.map(({ totals }) => totals.charges[0].amount),
    ['33.33', '33.34', '33.33', '0.00'],
  );
});

test('whole bundles stand at their price, and loose parts at their share of it', () => {
  const order = {
    ...plain,
    lines: [lineOf('SET', 2, '90.00', { parts: [part('TABLE', 1, 60), part('CHAIR', 4, 10)] })],
  };
  const [{ lines }] = invoices(order, [[packed('TABLE', 2, 'SET'), packed('CHAIR', 5, 'SET')]]);
  assert.deepEqual(
    lines.map((each) => `${each.quantity} ${(each.part ?? each.line).sku} at ${each.price} = ${each.amount}`),
    ['1 SET at 90.00 = 90.00', '1 TABLE at 54.00 = 54.00', '1 CHAIR at 9.00 = 9.00'],
  );
});

test('what has no price in the order is named, and never invoiced at nothing', () => {
  const order = { ...plain, lines: [lineOf('A', 3, null), lineOf('B', 1, '1.00')] };
  assert.deepEqual(invoiceOf(order, [[packed('A', 1), packed('B', 1), packed('X', 1)]]), {
    unpriced: ['X', 'A'],
  });
});

test('a part that is also ordered on its own counts for the line that it was packed for', () => {
  const lines = [lineOf('CHAIR', 2, '1.00'), lineOf('SET', 2, '9.00', { parts: [part('CHAIR', 4)] })];
  const progress = (...own) =>
    fulfilmentOf(lines, own).map(({ packed: count, remaining }) => [count, remaining]);
  assert.deepEqual(progress(packed('CHAIR', 4, 'SET')), [
    [0, 2],
    [1, 1],
  ]);
  assert.deepEqual(progress(packed('CHAIR', 10)), [
    [2, 0],
    [2, 0],
  ]);
  assert.deepEqual(overpacked(lines, [packed('CHAIR', 11), packed('X', 1)]), [
    'CHAIR: 3 packed, and 2 ordered.',
    'X: 1 packed, and none ordered.',
  ]);
});

test('an edit that moves freight off an earlier invoice is named, and a harmless one is not', () => {
  const order = { ...plain, charges: [{ name: 'Freight', amount: '100' }], lines: [lineOf('A', 3, '10.00')] };
  const lists = [{ name: 'PL-1', lines: [packed('A', 3)] }];
  const longer = { ...order, lines: [...order.lines, lineOf('B', 3, '10.00')] };
  assert.match(changedInvoices(order, longer, lists)[0], /PL-1 goes from 130.00 USD to 80.00 USD/);
  assert.deepEqual(changedInvoices({ ...order, charges: [] }, { ...longer, charges: [] }, lists), []);
});
