import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, sampleOption } from '@varia/core/testing/samples.ts';
import {
  orderLineOf,
  pricedForQuantity,
  withCataloguePrice,
  withGivenPrice,
} from '@varia/core/trade/orders/prices.ts';
import * as fc from 'fast-check';
import { productMergeRules } from '../catalogue/product-detail/product-merge-rules.ts';
import { pathOf, threeWay, withTheirs } from '../platform/form/three-way.ts';
import { customerMergeRules } from '../pricing/customers/customer-merge-rules.ts';
import { bundleMergeRules, orderMergeRules, packingListMergeRules } from '../trade/documents/merge-rules.ts';

const breaks = [
  { minQuantity: 0, price: '146.00' },
  { minQuantity: 100, price: '134.32' },
];
const chairs = orderLineOf(sampleOption('CH', { price: '146.00', breaks }), 4);
const order = {
  currency: 'EUR',
  discount: '3',
  discountKind: 'percent',
  charges: [{ id: 'a', name: 'Freight', amount: '300' }],
  lines: [chairs],
};

const counted = (line, quantity) => pricedForQuantity({ ...line, quantity }, quantity);
/** The form with my side kept, the places of the clashes, and the form with all of them settled their way. */
function merge(rules, base, mine, theirs) {
  const { merged, clashes } = threeWay(
    { base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs } },
    rules,
  );
  return {
    merged,
    places: clashes.map((clash) => pathOf(merged, clash)),
    asTheirs: clashes.reduce(withTheirs, merged),
  };
}

test('a discount is theirs or mine, with its kind', () => {
  const { merged, places, asTheirs } = merge(
    orderMergeRules,
    order,
    { discount: '5' },
    { discount: '200', discountKind: 'amount' },
  );
  assert.deepEqual(places, ['discount']);
  assert.deepEqual(
    [merged, asTheirs].map(({ discount, discountKind }) => `${discount} ${discountKind}`),
    ['5 percent', '200 amount'],
  );
});

test('my freight never takes the currency that they have given the order', () => {
  const mine = { charges: [{ ...order.charges[0], amount: '350' }] };
  const theirs = { currency: 'VND', charges: order.charges, lines: [{ ...chairs, currency: 'VND' }] };
  const { merged, places, asTheirs } = merge(orderMergeRules, order, mine, theirs);
  assert.deepEqual(
    [places, merged, asTheirs],
    [['currency'], { ...order, ...mine }, { ...order, ...theirs }],
  );
});

test('my new quantity takes their typed price, and my amount their new name for the charge', () => {
  const { merged, places } = merge(
    orderMergeRules,
    order,
    { lines: [counted(chairs, 400)], charges: [{ ...order.charges[0], amount: '350' }] },
    { lines: [withGivenPrice(chairs, 4, '120.00')], charges: [{ ...order.charges[0], name: 'Sea freight' }] },
  );
  const [{ quantity, price, priceSource }] = merged.lines;
  assert.deepEqual([places, quantity, price, priceSource], [[], 400, '120.00', 'given']);
  assert.deepEqual(merged.charges, [{ id: 'a', name: 'Sea freight', amount: '350' }]);
});

test('my change stays on its own break when they add another', () => {
  const row = (id, minQuantity, price) => ({ id, sku: 'CH', currency: 'USD', minQuantity, price });
  const [any, from500] = [row('a', undefined, '100'), row('b', 500, '80')];
  const { merged, places } = merge(
    customerMergeRules,
    { agreedPrices: [any, from500] },
    { agreedPrices: [any, { ...from500, price: '75' }] },
    { agreedPrices: [any, row('c', 100, '90'), from500] },
  );
  assert.deepEqual([places, merged.agreedPrices], [[], [any, row('c', 100, '90'), row('b', 500, '75')]]);
});

test('a line that we have both split is not shipped twice', () => {
  const line = (key, quantity) => ({ key, variationId: 'v', sku: 'CH', bundle: '', quantity });
  const { merged, places, asTheirs } = merge(
    packingListMergeRules,
    { lines: [line('a', 100)] },
    { lines: [line('a', 50), line('b', 50)] },
    { lines: [line('a', 50), line('c', 50)] },
  );
  assert.deepEqual(
    [places, merged.lines, asTheirs.lines],
    [['lines.0'], [line('a', 50), line('b', 50)], [line('a', 50), line('c', 50)]],
  );
});

test('two lines of one variation are never told apart by their place', () => {
  const [first, second] = [counted(chairs, 1), counted(chairs, 2)];
  const { places, asTheirs } = merge(
    orderMergeRules,
    { ...order, lines: [first, second] },
    { lines: [counted(chairs, 9), second] },
    { lines: [second] },
  );
  assert.deepEqual([places, asTheirs.lines], [['lines.0'], [second]]);
});

const pick = (...values) => fc.constantFrom(...values);
const amount = pick('5', '12', '200', '250000');
const currency = pick('USD', 'VND');
/** Any of these fields may be changed, or none. */
const edited = (base, fields) =>
  fc.record(fields, { requiredKeys: [] }).map((changes) => ({ ...base, ...changes }));
/** Each row may be edited or removed, and the list reordered. */
const editedRows = (...rows) => fc.tuple(...rows).chain((all) => fc.shuffledSubarray(all));
const editedLine = (line) =>
  fc.tuple(pick(4, 50, 400), pick(undefined, 'catalogue', '120.00', '146.00')).map(([quantity, price]) => {
    if (price === undefined) return counted(line, quantity);
    return price === 'catalogue'
      ? withCataloguePrice({ ...line, quantity }, quantity)
      : withGivenPrice({ ...line, quantity }, quantity, price);
  });

const tables = withGivenPrice(orderLineOf(sampleOption('TB', { price: '146.00', breaks }), 4), 4, '99.00');
const variation = {
  id: 'v',
  price: '10',
  currency: 'USD',
  cost: '5',
  costCurrency: 'USD',
  lengthCm: 1,
  widthCm: 2,
  heightCm: 3,
};
const agreed = ['a', 'b', 'c'].map((id, place) => ({
  id,
  sku: 'CH',
  price: '9',
  currency: 'USD',
  minQuantity: place * 100,
}));
const bundle = { pricing: 'fixed', discountPercent: null, fixedPrice: '10', currency: 'USD' };

/** For each kind of record: any edit of it, and its values that hold only together, by a name for their place. */
const kinds = {
  order: {
    rules: orderMergeRules,
    base: { ...order, lines: [chairs, tables] },
    edit: edited(
      { ...order, lines: [chairs, tables] },
      {
        discount: amount,
        discountKind: pick('percent', 'amount'),
        charges: editedRows(edited(order.charges[0], { name: pick('Sea freight', 'Haulage'), amount })),
        lines: editedRows(editedLine(chairs), editedLine(tables)),
      },
    ),
    valuesOf: ({ discount, discountKind, charges, lines }) => [
      ['discount', discount, discountKind],
      ...charges.map((charge) => [`charge ${charge.id}`, charge.amount]),
      ...lines.map(({ id, price, priceSource }) => [id, priceSource, priceSource === 'given' && price]),
    ],
  },
  product: {
    rules: productMergeRules,
    base: { variations: [variation] },
    edit: fc.record({
      variations: editedRows(
        edited(variation, {
          price: amount,
          currency,
          cost: amount,
          costCurrency: currency,
          lengthCm: pick(2, 3),
          widthCm: pick(1, 3),
        }),
      ),
    }),
    valuesOf: ({ variations }) =>
      variations.flatMap((each) => [
        ['price', each.price, each.currency],
        ['cost', each.cost, each.costCurrency],
        ['size', each.lengthCm, each.widthCm],
      ]),
  },
  customer: {
    rules: customerMergeRules,
    base: { agreedPrices: agreed.slice(0, 2) },
    edit: fc.record({
      agreedPrices: editedRows(
        ...agreed.map((row) => edited(row, { price: amount, currency, minQuantity: pick(50, 500) })),
      ),
    }),
    valuesOf: ({ agreedPrices }) =>
      agreedPrices.map((row) => [row.id, row.price, row.currency, row.minQuantity]),
  },
  bundle: {
    rules: bundleMergeRules,
    base: bundle,
    edit: edited(bundle, {
      pricing: pick('sum', 'discount'),
      discountPercent: pick('5'),
      fixedPrice: amount,
      currency,
    }),
    valuesOf: (each) => [['price', each.pricing, each.discountPercent, each.fixedPrice, each.currency]],
  },
};

for (const [name, { rules, base, edit, valuesOf }] of Object.entries(kinds))
  test(`after any two edits of one ${name} and any choices, each value is one that somebody entered`, async () => {
    await check(
      fc.property(edit, edit, fc.infiniteStream(fc.boolean()), (mine, theirs, choices) => {
        const { merged, clashes } = threeWay({ base, mine, theirs }, rules);
        const values = valuesOf(clashes.filter(() => choices.next().value).reduce(withTheirs, merged));
        const entered = new Set([...valuesOf(mine), ...valuesOf(theirs)].map(String));
        for (const value of values) assert.ok(entered.has(String(value)), `Nobody entered ${value}`);
        assert.equal(new Set(values.map(([place]) => place)).size, values.length, 'A row is there twice');

        // What only one of us changed is kept, unless a clash has been named.
        const [was, kept] = [valuesOf(base), values].map((all) => new Set(all.map(String)));
        if (clashes.length === 0)
          for (const value of entered) assert.ok(was.has(value) || kept.has(value), `${value} is lost`);
      }),
    );
  });
